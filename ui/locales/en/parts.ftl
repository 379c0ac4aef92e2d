## Copying a code or a link

copy-button =
    { $kind ->
       *[code] Copy code
        [link] Copy link
    }
copy-done = Copied: { $content }
copy-refused = Copying did not work here. You can copy this by hand: { $content }
save-failed = The file could not be saved: { $reason }.
