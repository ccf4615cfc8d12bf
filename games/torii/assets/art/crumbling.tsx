<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="crumbling" tilewidth="16" tileheight="16" tilecount="2" columns="2">
 <image source="crumbling.png" width="32" height="16"/>
 <tile id="0" type="crumbly">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1" type="cracked">
  <properties>
   <property name="keep" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
</tileset>
