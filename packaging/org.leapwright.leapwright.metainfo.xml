<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.leapwright.leapwright</id>
  <name>Leapwright</name>
  <summary>Build platformer levels and play them as you go</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Leapwright is a level editor for platformers. Drag a platform or move the speed, jump and gravity sliders, and
      see at once which coins can still be reached. Press F5 to play in the same window.
    </p>
    <p>It opens Tiled and LDtk maps, and exports to Tiled, Godot, Lua and plain JSON.</p>
  </description>
  <launchable type="desktop-id">leapwright.desktop</launchable>
  <provides>
    <binary>leapwright</binary>
    <binary>leapwright-play</binary>
    <binary>leapwright-cli</binary>
    <mediatype>application/x-leapwright-level+json</mediatype>
    <mediatype>application/x-leapwright-pack+json</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
