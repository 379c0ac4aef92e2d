copy-button =
    { $kind ->
       *[code] نسخ الرمز
        [link] نسخ الرابط
    }
copy-done = تم النسخ: { $content }
copy-refused = لم ينجح النسخ هنا. يمكنك نسخ هذا بنفسك: { $content }
save-failed = تعذّر حفظ الملف: { $reason }.
