<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-leapwright-level+json">
    <comment>Leapwright level</comment>
    <sub-class-of type="application/json"/>
    <icon name="leapwright"/>
    <glob pattern="*.level.json" weight="60"/>
  </mime-type>
  <mime-type type="application/x-leapwright-pack+json">
    <comment>Leapwright pack of levels</comment>
    <sub-class-of type="application/json"/>
    <icon name="leapwright"/>
    <glob pattern="*.pack.json" weight="60"/>
  </mime-type>
  <mime-type type="application/x-ldtk+json">
    <comment>LDtk project</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.ldtk"/>
  </mime-type>
</mime-info>
