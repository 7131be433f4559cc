<?xml version="1.0" encoding="UTF-8"?>
<ClipDictionary>
 <Clips>
  <Item>
   <Hash>camera-0</Hash><Name>pack:/camera-0.clip</Name><Type value="Animation" />
   <AnimationHash>FLIGHT</AnimationHash><StartTime value="0" /><EndTime value="0.1" /><Rate value="1" />
  </Item>
  <Item>
   <Hash>hash_0000ABCD</Hash><Name>both</Name><Type value="AnimationList" />
   <Animations>
    <Item><AnimationHash>hash_00001234</AnimationHash><StartTime value="1" /><EndTime value="3" /><Rate value="2" /></Item>
    <Item><AnimationHash>flight</AnimationHash><StartTime value="0" /><EndTime value="1E-01" /><Rate value="0.5" /></Item>
   </Animations>
  </Item>
 </Clips>
 <Animations>
  <Item>
   <Hash>flight</Hash><FrameCount value="4" /><SequenceFrameLimit value="2" /><Duration value="0.1" />
   <BoneIds>
    <Item><BoneId value="0" /><Track value="7" /><Unk0 value="0" /></Item>
    <Item><BoneId value="0" /><Track value="8" /><Unk0 value="1" /></Item>
    <Item><BoneId value="0" /><Track value="27" /><Unk0 value="2" /></Item>
    <Item><BoneId value="0" /><Track value="6" /><Unk0 value="1" /></Item>
   </BoneIds>
   <Sequences>
    <Item><SequenceData>
     <Item><Channels>
      <Item><Type value="RawFloat" /><Values>1 2 7</Values></Item>
      <Item><Type value="QuantizeFloat" /><Quantum value="1" /><Offset value="4" /><Values>4 5 8</Values></Item>
      <Item><Type value="IndirectQuantizeFloat" /><Values>10 20</Values><Frames>1 0 0</Frames></Item>
     </Channels></Item>
     <Item><Channels>
      <Item><Type value="StaticVector3" /><Value x="-0.5" y="0.5" z="0.5" /></Item>
      <Item><Type value="CachedQuaternion1" /><QuatIndex value="1" /></Item>
     </Channels></Item>
     <Item><Channels><Item><Type value="LinearFloat" /><Values>40 41 42</Values></Item></Channels></Item>
     <Item><Channels><Item><Type value="StaticQuaternion" /><Value x="0" y="0" z="0" w="1" /></Item></Channels></Item>
    </SequenceData></Item>
    <Item><SequenceData>
     <Item><Channels><Item><Type value="StaticVector3" /><Value x="7" y="8" z="9" /></Item></Channels></Item>
     <Item><Channels>
      <Item><Type value="StaticVector3" /><Value x="0" y="0.6" z="0" /></Item>
      <Item><Type value="StaticFloat" /><Value value="-0.8" /></Item>
      <Item><Type value="CachedQuaternion2" /><QuatIndex value="0" /></Item>
     </Channels></Item>
     <Item><Channels><Item><Type value="RawFloat" /><Values>42 43</Values></Item></Channels></Item>
     <Item><Channels><Item><Type value="StaticQuaternion" /><Value x="0" y="0" z="0" w="1" /></Item></Channels></Item>
    </SequenceData></Item>
   </Sequences>
  </Item>
  <Item><Hash>hash_00001234</Hash><FrameCount value="91" /><SequenceFrameLimit value="127" /><Duration value="3" /></Item>
 </Animations>
</ClipDictionary>
