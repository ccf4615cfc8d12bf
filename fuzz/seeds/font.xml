<?xml version="1.0" encoding="UTF-8"?>
<font>
  <info face="t" size="8"/>
  <common lineHeight="8" base="7" pages="1"/>
  <pages><page id="0" file="input.png"/></pages>
  <chars count="1"><char id="65" x="0" y="0" width="6" height="7" xoffset="0" yoffset="0" xadvance="7" page="0" chnl="15"/></chars>
</font>
