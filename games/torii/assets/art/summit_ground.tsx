<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="summit_ground" tilewidth="16" tileheight="16" tilecount="3" columns="3">
 <image source="summit_ground.png" width="48" height="16"/>
 <tile id="0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
</tileset>
