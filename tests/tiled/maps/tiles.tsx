<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tiles" tilewidth="8" tileheight="8" spacing="2" margin="2" tilecount="6" columns="3">
 <image source="tiles.png" width="32" height="22"/>
 <tile id="1" type="wall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="5" width="8" height="3"/>
  </objectgroup>
 </tile>
 <tile id="5">
  <animation>
   <frame tileid="0" duration="100"/>
   <frame tileid="2" duration="300"/>
  </animation>
 </tile>
</tileset>
