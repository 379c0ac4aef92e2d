climb-title = Leo núi
climb-invitation = Bạn leo được bao cao?
climb-best = Kỷ lục: cấp { $bestLevel }
climb-level = Cấp { $level }
climb-leave = Rời Leo núi
climb-make = Xếp như hình
climb-exactly = trong đúng { $par } nước
climb-to-go = Còn { $left } nước.
climb-hearts =
    { $hearts ->
        [0] Đã hết tim.
       *[other] Còn { $hearts } tim.
    }
climb-stakes = Hãy nghĩ kỹ: đi nhầm là mất một tim.
climb-no-stakes = Ở đây bạn không mất tim.
climb-new-rules = Luật mới!
climb-slip = Nước đi nhầm này làm mất một tim và được hoàn tác.
climb-slip-free = Nước đi nhầm này được hoàn tác.
climb-reached = Bạn đã lên tới cấp { $level }
climb-new-best = Kỷ lục mới!
climb-new = Lượt leo mới
climb-retries = Thử lại các nước đi nhầm
climb-retry = Cấp { $level }, nước { $number }
climb-friend = Với liên kết này, bạn bè sẽ chơi đúng các cấp đó.
climb-resume = Về lượt leo của bạn ở cấp { $level }
