<?xml version="1.0" encoding="utf-8"?>
<resources>
    <style name="Theme.hanoi_app" parent="Theme.Material3.DayNight.NoActionBar">
        <!-- Seen at launch, and behind the system's bars. -->
        <item name="android:windowBackground">@color/page</item>
    </style>
</resources>
