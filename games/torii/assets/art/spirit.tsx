<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="spirit" tilewidth="16" tileheight="16" tilecount="4" columns="4">
 <image source="spirit.png" width="64" height="16"/>
 <tile id="0" type="red">
  <properties>
   <property name="keep" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1" type="red_ghost">
  <properties>
   <property name="keep" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2" type="blue">
  <properties>
   <property name="keep" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="3" type="blue_ghost">
  <properties>
   <property name="keep" type="bool" value="true"/>
  </properties>
 </tile>
</tileset>
