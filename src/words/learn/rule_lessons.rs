//! The lessons on the techniques that added rules call for.

messages! {
    remainder_idea {
        en: "A cage or an arrow has a known sum. When only one of its cells is blank, take the other digits from the sum: what is left goes there.",
        fa: "جمع هر قفس یا پیکان معلوم است. وقتی فقط یک خانه‌اش خالی است، رقم‌های دیگر را از جمع کم کنید: باقی‌مانده همان‌جا می‌نشیند.",
        ar: "للقفص أو السهم مجموع معلوم. فإن لم تبقَ فيه إلا خانة فارغة واحدة فاطرح الأرقام الأخرى من المجموع، والباقي لتلك الخانة.",
    }
    remainder_spot {
        en: "After each digit that you write, look at its cage or arrow.",
        fa: "پس از نوشتن هر رقم، به قفس یا پیکان آن نگاه کنید.",
        ar: "بعد كل رقم تكتبه انظر إلى قفصه أو سهمه.",
    }
    rule_of_45_idea {
        en: "The digits 1 to 9 add to 45, so every row, column and box does. Add up the cages that nearly match it: the gap is a cell that is left over, or one that sticks out. Take any such cells that are filled from their total first. If a row has 14 in leftover cells, the rest is 31; if its cages add to 38, the cell that sticks out is 7.",
        fa: "جمع رقم‌های 1 تا 9 برابر 45 است، پس جمع هر ردیف، ستون و بلوک هم. قفس‌هایی را که تقریباً بر آن منطبق‌اند جمع بزنید: فرقشان خانه‌ای است که جا مانده یا بیرون زده. اگر چنین خانه‌ای پر است، نخست آن را از جمعِ خودش کم کنید. اگر خانه‌های جاماندهٔ ردیفی 14 باشند، 31 می‌ماند؛ اگر جمع قفس‌هایش 38 باشد، خانهٔ بیرون‌زده 7 است.",
        ar: "مجموع الأرقام من 1 إلى 9 هو 45، وكذلك كل صف وعمود ومربع. اجمع الأقفاص التي تكاد تطابقه: فالفرق خانة متبقية أو خانة بارزة. وما كان منها مملوءًا فاطرحه من مجموعه أولًا. فإن كان في الخانات المتبقية من صف 14 بقي 31، وإن كان مجموع أقفاصه 38 فالخانة البارزة 7.",
    }
    rule_of_45_spot {
        en: "Look for a box, or a line at the edge, that its cages fill except for one cell, inside or out. Two rows add to 90. A hint shows leftover cells in gold, and those that stick out in a deeper blue.",
        fa: "دنبال بلوک یا خطی در لبه بگردید که قفس‌هایش آن را جز یک خانه، در درون یا بیرون، پر می‌کنند. جمع دو ردیف 90 است. راهنما خانه‌های جامانده را طلایی و بیرون‌زده‌ها را آبیِ پررنگ نشان می‌دهد.",
        ar: "ابحث عن مربع، أو خط عند الحافة، تملؤه أقفاصه إلا خانة واحدة داخله أو خارجه. ومجموع صفّين 90. يُظهر التلميح الخانات المتبقية بالذهبي، والبارزة بأزرق أغمق.",
    }
    range_idea {
        en: "Each cell of a thermometer is higher than the one before. So the third is at least 3, and the last but one at most 8. Whenever a cell loses its lowest or highest candidate, the others follow.",
        fa: "هر خانهٔ دماسنج از خانهٔ پیش بزرگ‌تر است. پس سومی دست‌کم 3 است و یکی مانده به آخر حداکثر 8. هر گاه خانه‌ای کوچک‌ترین یا بزرگ‌ترین نامزدش را از دست بدهد، بقیه هم دنبالش می‌روند.",
        ar: "كل خانة في المحرار أكبر من التي قبلها. فالثالثة لا تقل عن 3، وما قبل الأخيرة لا تزيد على 8. وكلما فقدت خانة أصغر مرشّحاتها أو أكبرها تبعتها الأخريات.",
    }
    range_spot {
        en: "Start with the longest thermometer. Count up from its bulb’s lowest candidate, and down from its tip’s highest.",
        fa: "از بلندترین دماسنج شروع کنید. از کوچک‌ترین نامزد حباب بالا بشمارید و از بزرگ‌ترین نامزد نوک پایین.",
        ar: "ابدأ بأطول محرار. عُدّ صعودًا من أصغر مرشّح في مستودعه، ونزولًا من أكبر مرشّح في طرفه.",
    }
    partner_idea {
        en: "A dot or a line ties two cells together. A candidate in one needs a partner in the other that keeps the rule. With no partner, it can go.",
        fa: "نقطه یا خط دو خانه را به هم می‌بندد. هر نامزد در یکی، جفتی در دیگری لازم دارد که با قانون بخواند. نامزد بی‌جفت رد می‌شود.",
        ar: "النقطة أو الخط يربط خانتين. وكل مرشّح في إحداهما يحتاج إلى شريك في الأخرى يوافق القاعدة. فإن لم يكن له شريك استُبعد.",
    }
    partner_spot {
        en: "Black dots come first: 5, 7 and 9 have no half and no double. Then look beside cells with few candidates.",
        fa: "اول سراغ نقطه‌های سیاه بروید: 5، 7 و 9 نه نیمه دارند و نه دو برابر. سپس کنار خانه‌های کم‌نامزد را ببینید.",
        ar: "ابدأ بالنقاط السوداء: فليس للأرقام 5 و7 و9 نصف ولا ضعف. ثم انظر بجوار الخانات القليلة المرشّحات.",
    }
    combinations_idea {
        en: "A sum can be made in only a few ways: two different digits make 4 only as 1+3. List the ways that the candidates allow. A candidate that none of them uses can go.",
        fa: "هر جمع فقط چند راه دارد: دو رقم متفاوت فقط با 1+3 به 4 می‌رسند. راه‌هایی را که نامزدها اجازه می‌دهند فهرست کنید. نامزدی که در هیچ‌کدام نیست رد می‌شود.",
        ar: "لا يتكوّن المجموع إلا بطرق قليلة: فرقمان مختلفان لا يعطيان 4 إلا 1+3. عدّد الطرق التي تسمح بها المرشّحات، واستبعد كل مرشّح لا يرد في أيٍّ منها.",
    }
    combinations_spot {
        en: "Look for small cages with very low or very high sums, and for long arrows.",
        fa: "دنبال قفس‌های کوچک با جمع خیلی کم یا خیلی زیاد بگردید، و دنبال پیکان‌های بلند.",
        ar: "ابحث عن أقفاص صغيرة مجاميعها منخفضة جدًا أو مرتفعة جدًا، وعن الأسهم الطويلة.",
    }
    required_idea {
        en: "Sometimes every way to make a sum has the same digit: three different digits make 8 only with a 1. So a cell that sees all of that digit’s places there cannot be that digit.",
        fa: "گاهی همهٔ راه‌های یک جمع رقمی مشترک دارند: سه رقم متفاوت فقط با 1 به 8 می‌رسند. پس خانه‌ای که همهٔ جاهای آن رقم را در آن‌جا می‌بیند آن رقم نمی‌شود.",
        ar: "قد يرد رقم بعينه في كل طرق المجموع: فثلاثة أرقام مختلفة لا تعطي 8 إلا ومعها 1. فلا يصلح ذلك الرقم في خانة ترى كل مواضعه هناك.",
    }
    required_spot {
        en: "List the ways for a cage that lies in one row, column or box, and see what they have in common.",
        fa: "راه‌های قفسی را که در یک ردیف، ستون یا بلوک است فهرست کنید و ببینید چه رقمی در همه هست.",
        ar: "عدّد طرق قفص يقع في صف أو عمود أو مربع واحد، وانظر ما تشترك فيه.",
    }
    leftovers_idea {
        en: "Two rows hold each digit twice, and so do two regions. If the regions nearly fill the rows, the cells that stick out must hold the same digits as the cells that are left out. It works for any number of rows or columns.",
        fa: "دو ردیف هر رقم را دو بار دارند، دو ناحیه هم همین‌طور. اگر ناحیه‌ها ردیف‌ها را تقریباً پر کنند، خانه‌هایی که بیرون می‌زنند همان رقم‌های خانه‌های جامانده را دارند. برای هر تعداد ردیف یا ستون همین است.",
        ar: "في صفّين يأتي كل رقم مرتين، وكذلك في منطقتين. فإن كادت المنطقتان تملآن الصفّين ففي الخانات البارزة أرقام الخانات المتروكة. ويصح ذلك لأي عدد من الصفوف أو الأعمدة.",
    }
    leftovers_spot {
        en: "Draw a line across the board, and look for one that cuts off only two or three cells of the regions on each side.",
        fa: "خطی از یک سوی جدول به سوی دیگر بکشید و خطی را بجویید که از ناحیه‌های هر سو فقط دو یا سه خانه جدا می‌کند.",
        ar: "ارسم خطًا عبر اللوحة، وابحث عن خط لا يقتطع من مناطق كل جانب إلا خانتين أو ثلاثًا.",
    }
}
