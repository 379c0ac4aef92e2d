<resources>
    <string name="app_name">"Tower of Hanoi"</string>
    <string name="main_activity_title">"Tower of Hanoi"</string>
</resources>