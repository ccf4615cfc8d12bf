<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="elements" tilewidth="16" tileheight="16" tilecount="11" columns="11">
 <image source="elements.png" width="176" height="16"/>
 <tile id="0" type="ice">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1" type="water">
  <animation>
   <frame tileid="1" duration="170"/>
   <frame tileid="2" duration="170"/>
   <frame tileid="3" duration="170"/>
   <frame tileid="4" duration="170"/>
  </animation>
 </tile>
 <tile id="5" type="water"/>
 <tile id="6" type="spark">
  <animation>
   <frame tileid="6" duration="130"/>
   <frame tileid="7" duration="130"/>
   <frame tileid="8" duration="130"/>
  </animation>
 </tile>
 <tile id="9">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
</tileset>
