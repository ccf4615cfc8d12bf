<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="river_distance" tilewidth="16" tileheight="16" tilecount="7" columns="7">
 <image source="river_distance.png" width="112" height="16"/>
 <tile id="4">
  <animation>
   <frame tileid="4" duration="110"/>
   <frame tileid="5" duration="110"/>
   <frame tileid="6" duration="110"/>
  </animation>
 </tile>
</tileset>
