<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="blocks" tilewidth="16" tileheight="16" tilecount="8" columns="8">
 <image source="blocks.png" width="128" height="16"/>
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
 <tile id="4" type="crumbly">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="5" type="cracked">
  <properties>
   <property name="keep" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="6" type="ladder"/>
 <tile id="7" type="thorns"/>
</tileset>
