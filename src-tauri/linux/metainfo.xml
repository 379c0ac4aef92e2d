<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.towerofhanoi.game</id>
  <name>Tower of Hanoi</name>
  <summary>Play, learn and teach the classic puzzle</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Move a tower of discs from one peg to another, one disc at a time, never putting a disc on a
      smaller one. Play offline by drag, tap, keyboard or screen reader, on three pegs or four, with
      a provably shortest hint from any position.
    </p>
  </description>
  <launchable type="desktop-id">tower-of-hanoi.desktop</launchable>
  <provides>
    <binary>hanoi-app</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1" />
</component>
