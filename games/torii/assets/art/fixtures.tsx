<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="fixtures" tilewidth="16" tileheight="16" tilecount="4" columns="4">
 <image source="fixtures.png" width="64" height="16"/>
 <tile id="0" type="ladder"/>
 <tile id="1" type="thorns"/>
 <tile id="2" type="one_way"/>
 <tile id="3" type="one_way"/>
</tileset>
