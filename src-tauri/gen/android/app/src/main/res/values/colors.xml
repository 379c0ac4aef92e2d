<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="icon">#1e1a17</color>
    <color name="page">#faf5ec</color>
</resources>
