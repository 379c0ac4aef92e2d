collect-title = Collect
collect-about = Pupils press “Hand in”, and hold their screens up to the camera in turn. No picture is kept.
collect-reading = Hold it there: { $have } of { $count }
collect-got =
    { $isNew ->
       *[true] { $name } has handed in.
        [false] { $name } had handed in already.
    }
collect-foreign = That code is not a hand-in.
collect-trouble =
    { $trouble ->
       *[missing] No camera was found.
        [refused] The camera was not allowed. Allow it in the settings of the browser or the device, and try again.
        [busy] The camera could not be started. Another app may be using it.
        [insecure] A browser gives the camera only to an address that begins with https.
        [noReader] The reader of QR codes could not be loaded. Check the connection.
    }
collect-without = Without a camera, pupils can copy or save their hand-ins, and you can paste or drop them.
collect-done = Done
collect-missing = Missing: { $count }
collect-present = Handed in: { $count }
collect-others = Handed in, but not found on the list: { $count }
collect-list = Class list
collect-list-about = Paste the names, one to a line, to see who is missing.
