<?xml version="1.0"?>
<Ship>
  <Name>Grey Lady</Name>
  <Designer>SECRET</Designer>
  <ClassName>Heron</ClassName>
  <Mass>30</Mass>
  <PointValue>100</PointValue>
  <MainDrive initialThrust="6"/>
  <FTLDrive/>
  <Hull value="30" type="Average"/>
  <Electronics><FireControl/></Electronics>
  <Weapons>
    <BeamBattery rating="2" arcs="(FP/F/FS)"/>
    <BeamBattery rating="2" arcs="(FP/F/FS)"/>
    <BeamBattery rating="1" arcs="(All arcs)"/>
    <BeamBattery rating="1"/>
    <PointDefense/>
    <PointDefense/>
  </Weapons>
</Ship>
