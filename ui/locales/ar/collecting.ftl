collect-title = جمع
collect-about = يضغط التلاميذ على «تسليم»، ثم يوجّهون شاشاتهم نحو الكاميرا بالتناوب. لا تُحفظ أي صورة.
collect-reading = يلزم الثبات قليلًا: { $have } من { $count }
collect-got =
    { $isNew ->
       *[true] وصل تسليم { $name }.
        [false] تسليم { $name } موجود من قبل.
    }
collect-foreign = هذا الرمز ليس تسليمًا.
collect-trouble =
    { $trouble ->
       *[missing] لم يُعثر على كاميرا.
        [refused] لم يُسمح باستخدام الكاميرا. يلزم السماح بها في إعدادات المتصفح أو الجهاز ثم إعادة المحاولة.
        [busy] تعذّر تشغيل الكاميرا. ربما يستخدمها تطبيق آخر.
        [insecure] لا يتيح المتصفح الكاميرا إلا لعنوان يبدأ بـ https.
        [noReader] تعذّر تحميل قارئ رموز QR. يلزم التحقق من الاتصال.
    }
collect-without = من دون كاميرا، يستطيع التلاميذ نسخ تسليماتهم أو حفظها، ويمكنك لصقها أو إفلاتها.
collect-done = تم
collect-missing = لم يسلّموا: { $count }
collect-present = سلّموا: { $count }
collect-others = سلّموا ولم يُعثر عليهم في القائمة: { $count }
collect-list = قائمة الصف
collect-list-about = يمكنك لصق الأسماء، اسمًا في كل سطر، لمعرفة من لم يسلّم.
