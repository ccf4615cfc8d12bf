<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="trees" tilewidth="32" tileheight="40" tilecount="3" columns="3">
 <tileoffset x="-8" y="0"/>
 <image source="trees.png" width="96" height="40"/>
 <tile id="0">
  <objectgroup draworder="index" id="2">
   <object id="1" x="11" y="28" width="10" height="10"/>
  </objectgroup>
 </tile>
 <tile id="1">
  <objectgroup draworder="index" id="2">
   <object id="1" x="11" y="28" width="10" height="10"/>
  </objectgroup>
 </tile>
 <tile id="2">
  <objectgroup draworder="index" id="2">
   <object id="1" x="11" y="28" width="10" height="10"/>
  </objectgroup>
 </tile>
</tileset>
