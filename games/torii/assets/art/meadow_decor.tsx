<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="meadow_decor" tilewidth="16" tileheight="16" tilecount="15" columns="15">
 <image source="meadow_decor.png" width="240" height="16"/>
</tileset>
