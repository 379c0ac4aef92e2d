<?xml version="1.0" encoding="utf-8"?>
<!-- The tower of icons/icon.svg, within the circle that every launcher's mask leaves whole. -->
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp"
    android:height="108dp"
    android:viewportWidth="864"
    android:viewportHeight="864">
    <group android:translateX="176" android:translateY="160">
        <path android:pathData="M256,99V389" android:strokeColor="#f2b84b" android:strokeWidth="30" android:strokeLineCap="round" />
        <path android:pathData="M210,194H302" android:strokeColor="#ff8f87" android:strokeWidth="68" android:strokeLineCap="round" />
        <path android:pathData="M164,270H348" android:strokeColor="#5fd39a" android:strokeWidth="68" android:strokeLineCap="round" />
        <path android:pathData="M118,346H394" android:strokeColor="#b9a2ff" android:strokeWidth="68" android:strokeLineCap="round" />
        <path android:pathData="M84,404H428" android:strokeColor="#8a5429" android:strokeWidth="32" android:strokeLineCap="round" />
    </group>
</vector>
