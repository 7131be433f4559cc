<?xml version="1.0" encoding="UTF-8"?>
<rage__cutfCutsceneFile2>
 <fTotalDuration value="12.5" />
 <iCutsceneFlags>16388 0 0 0</iCutsceneFlags>
 <vOffset x="1" y="-2" z="3.5" />
 <hash_0BADF00D value="true" />
 <pCutsceneObjects>
  <Item type="rage__cutfBlockingBoundsObject">
   <iObjectId value="2" />
   <cName>123</cName>
   <vCorners>0, 0, 0  1, 0, 0  1, 1, 0  0, 1, 0</vCorners>
   <fHeight value="2" />
  </Item>
  <Item type="rage__cutfPedModelObject"><iObjectId value="3" /><cHandle>chef</cHandle></Item>
  <Item type="rage__cutfLightObject"><iLightType value="1" /><vColour x="1" y="1" z="0" /></Item>
  <Item type="rage__cutfCameraObject"><fNearDrawDistance value="0.1" /></Item>
 </pCutsceneObjects>
 <concatDataList><Item><cSceneName>a</cSceneName><fStartTime value="1" /></Item></concatDataList>
 <pCutsceneLoadEventList />
 <pCutsceneEventList>
  <Item type="rage__cutfObjectIdEvent">
   <fTime value="1.25" />
   <iEventId value="30" />
   <iEventArgsIndex value="1" />
   <pChildEvents type="rage__cutfEvent"><fTime value="2" /><iEventId value="75" /></pChildEvents>
  </Item>
 </pCutsceneEventList>
 <pCutsceneEventArgsList>
  <Item type="NULL" />
  <Item type="rage__cutfSubtitleEventArgs">
   <cName>hash_F1E1A233</cName>
   <fSubtitleDuration value="3" />
  </Item>
  <Item type="rage__cutfObjectVariationEventArgs"><iObjectId value="3" /><iComponent value="1" /></Item>
 </pCutsceneEventArgsList>
 <cameraCutList content="float_array">
  4
  8.5
 </cameraCutList>
</rage__cutfCutsceneFile2>
