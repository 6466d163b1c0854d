//! The lessons on the arguments that setters intend.

messages! {
    repeated_idea {
        en: "A circle may list a digit twice. The two cannot share a row or a column, so they sit in opposite corners. Whichever corners they take, they use up that digit for both rows and both columns.",
        fa: "دایره می‌تواند رقمی را دو بار داشته باشد. آن دو نباید هم‌ردیف یا هم‌ستون باشند، پس در گوشه‌های روبه‌رو می‌نشینند. در هر دو حالت، آن رقم را از هر دو ردیف و هر دو ستون می‌گیرند.",
        ar: "قد يرد رقم في الدائرة مرتين. ولا يجتمع الاثنان في صف أو عمود، فيقعان في ركنين متقابلين. وأيًا كان الركنان فإنهما يستنفدان الرقم في الصفّين والعمودين.",
    }
    repeated_spot {
        en: "Start with the circles that repeat a digit. If one corner cannot hold it, the other diagonal has both.",
        fa: "از دایره‌هایی شروع کنید که رقم تکراری دارند. اگر یک گوشه آن را نپذیرد، هر دو روی قطر دیگرند.",
        ar: "ابدأ بالدوائر التي يتكرر فيها رقم. فإن لم يصلح في أحد الأركان كان الاثنان على القطر الآخر.",
    }
    run_idea {
        en: "A renban holds a run of consecutive digits. List the runs that its candidates allow. A digit in no run leaves the line. A digit in every run is on the line, so a cell that sees all its places there loses it.",
        fa: "خط پیاپی رشته‌ای از رقم‌های پشت‌سرهم دارد. رشته‌هایی را که نامزدها اجازه می‌دهند فهرست کنید. رقمی که در هیچ رشته‌ای نیست از خط می‌رود. رقمی که در همه هست روی خط است، پس خانه‌ای که همهٔ جاهایش را می‌بیند آن را از دست می‌دهد.",
        ar: "في خط التتابع سلسلة أرقام متتالية. عدّد السلاسل التي تسمح بها مرشّحاته. فالرقم الغائب عنها كلها يخرج من الخط، والرقم الوارد فيها كلها على الخط، فتفقده كل خانة ترى مواضعه كلها هناك.",
    }
    run_spot {
        en: "A line of five or more cells always has a 5. A digit that the whole line lacks cuts every run through it.",
        fa: "خطِ پنج‌خانه‌ای یا بلندتر همیشه 5 دارد. رقمی که در هیچ خانهٔ خط نیست همهٔ رشته‌هایی را که از آن می‌گذرند رد می‌کند.",
        ar: "في الخط ذي الخانات الخمس أو أكثر 5 دائمًا. والرقم الغائب عن الخط كله يقطع كل سلسلة تمر به.",
    }
    squeeze_idea {
        en: "A candidate can have a partner in each neighbour, and still not enough for all of them. On a whisper, 4 goes only with 9, so it cannot lie between two cells that see each other. Nor can a candidate stay if its dots and lines leave a digit no place in a group.",
        fa: "ممکن است نامزدی در هر همسایه جفت داشته باشد، ولی نه به‌اندازهٔ همهٔ آن‌ها. روی خط نجوا 4 فقط با 9 جور است، پس میان دو خانه‌ای که هم را می‌بینند نمی‌نشیند. نامزدی هم که نقطه‌ها و خط‌هایش برای رقمی در یک گروه جا نگذارند رد می‌شود.",
        ar: "قد يجد المرشّح شريكًا في كل جارة، ولا يكفي ذلك لها كلها. فعلى خط الهمس لا يناسب 4 إلا 9، فلا يقع بين خانتين ترى إحداهما الأخرى. ويُستبعد كذلك كل مرشّح لا تترك نقاطه وخطوطه لرقم مكانًا في مجموعة.",
    }
    squeeze_spot {
        en: "Look at a cell with two dots, or in the middle of a line. Try the digits that have only one partner.",
        fa: "خانه‌ای را ببینید که دو نقطه دارد یا وسط خط است. رقم‌هایی را بیازمایید که فقط یک جفت دارند.",
        ar: "انظر إلى خانة لها نقطتان أو تتوسط خطًا، وجرّب الأرقام التي ليس لها إلا شريك واحد.",
    }
    high_low_idea {
        en: "Neighbours on a whisper are one low digit, 1 to 4, and one high, 6 to 9. So low and high take turns along the line. A group has only four of each: count them, to see which way round the line goes, or that none is left for another cell.",
        fa: "از دو همسایه روی خط نجوا یکی کوچک است، 1 تا 4، و دیگری بزرگ، 6 تا 9. پس کوچک و بزرگ یکی‌درمیان می‌آیند. هر گروه از هر کدام فقط چهار تا دارد: بشمارید تا ببینید خط از کدام شروع می‌شود، یا این‌که برای خانهٔ دیگری چیزی نمانده است.",
        ar: "في كل جارتين على خط الهمس رقم صغير، من 1 إلى 4، وآخر كبير، من 6 إلى 9، فيتناوبان على امتداد الخط. وليس في المجموعة إلا أربعة من كل نوع: عُدّها لتعرف بأيهما يبدأ الخط، أو أنه لم يبقَ شيء لخانة أخرى.",
    }
    high_low_spot {
        en: "Give every second cell of a whisper one colour, and the rest another. Then count in the groups where the line has most cells.",
        fa: "خانه‌های خط نجوا را یکی‌درمیان با دو رنگ رنگ کنید. سپس در گروه‌هایی بشمارید که بیشترین خانه‌های خط را دارند.",
        ar: "لوّن خانات خط الهمس بلونين بالتناوب، ثم عُدّ في المجموعات التي فيها أكثر خانات الخط.",
    }
    odd_even_idea {
        en: "Two cells with a white dot or a sum of 5 hold one odd digit and one even. A group has only four even digits, and five odd. When its pairs and other cells take all of one sort, the rest of the group is of the other.",
        fa: "از دو خانه‌ای که نقطهٔ سفید یا جمع 5 دارند یکی فرد است و دیگری زوج. هر گروه فقط چهار رقم زوج و پنج رقم فرد دارد. وقتی جفت‌ها و خانه‌های دیگرش همهٔ یک نوع را بگیرند، بقیهٔ گروه از نوع دیگر است.",
        ar: "في كل خانتين بينهما نقطة بيضاء أو مجموعهما 5 رقم فردي وآخر زوجي. وليس في المجموعة إلا أربعة أرقام زوجية وخمسة فردية. فإن أخذت أزواجها وخاناتها الأخرى نوعًا كله كانت بقية المجموعة من النوع الآخر.",
    }
    odd_even_spot {
        en: "Look for a row, column or box with several white dots, and count its even digits first.",
        fa: "دنبال ردیف، ستون یا بلوکی با چند نقطهٔ سفید بگردید و اول رقم‌های زوجش را بشمارید.",
        ar: "ابحث عن صف أو عمود أو مربع فيه عدة نقاط بيضاء، وعُدّ أرقامه الزوجية أولًا.",
    }
    used_up_idea {
        en: "A cage of 5 in two cells is 1+4 or 2+3, so it always takes 1 or 2. With a cell that can only be 1 or 2, it uses up both, as a naked pair does. Dots, arrows and renbans can take part in the same way.",
        fa: "قفسِ دوخانه‌ای با جمع 5 یا 1+4 است یا 2+3، پس همیشه 1 یا 2 را می‌گیرد. همراه با خانه‌ای که فقط 1 یا 2 می‌شود، مثل جفت آشکار هر دو را مصرف می‌کند. نقطه‌ها، پیکان‌ها و خط‌های پیاپی هم همین کار را می‌کنند.",
        ar: "القفص ذو الخانتين ومجموعه 5 هو 1+4 أو 2+3، فيأخذ دائمًا 1 أو 2. ومع خانة لا يصلح فيها إلا 1 أو 2 يستنفد الرقمين، كما يفعل الزوج الظاهر. وكذلك تفعل النقاط والأسهم وخطوط التتابع.",
    }
    used_up_spot {
        en: "List the ways for each small cage or dot in one group. Look for a few digits that none of them can avoid.",
        fa: "راه‌های هر قفس کوچک یا نقطه را در یک گروه فهرست کنید. دنبال چند رقم بگردید که هیچ‌کدام از آن‌ها گریزی ندارد.",
        ar: "عدّد طرق كل قفص صغير أو نقطة في مجموعة واحدة، وابحث عن أرقام قليلة لا مفرّ لأيٍّ منها من أخذها.",
    }
    equal_idea {
        en: "You can follow a digit without knowing it. If a cell sees every blank of a group but one, its digit is in that one. A palindrome makes cells equal too. Equal cells share their candidates, and together they see more than each does alone.",
        fa: "می‌شود رقمی را بی‌آن‌که بدانید دنبال کرد. اگر خانه‌ای همهٔ خانه‌های خالی یک گروه جز یکی را ببیند، رقمش در همان یکی است. خط قرینه هم خانه‌ها را برابر می‌کند. خانه‌های برابر نامزدهای مشترک دارند و با هم بیش از هر یک به‌تنهایی می‌بینند.",
        ar: "يمكنك تتبّع رقم من دون أن تعرفه. فإن رأت خانة كل فراغات مجموعة إلا واحدًا كان رقمها فيه. وخط التناظر يساوي بين الخانات أيضًا. وللخانات المتساوية المرشّحات نفسها، وهي ترى معًا أكثر مما تراه كل منها وحدها.",
    }
    equal_spot {
        en: "Colour a cell that sees much, as on a palindrome or under anti-knight. Then ask where that colour goes in each group nearby.",
        fa: "خانه‌ای را که زیاد می‌بیند، مثلاً روی خط قرینه یا با قانون اسب، رنگ کنید. سپس بپرسید آن رنگ در هر گروه نزدیک کجا می‌رود.",
        ar: "لوّن خانة ترى الكثير، كالتي على خط تناظر أو مع قاعدة الحصان، ثم اسأل أين يقع لونها في كل مجموعة قريبة.",
    }
    same_digits_idea {
        en: "Any two rows hold each digit twice, and so do any two boxes or regions. Take away the cells that both sets have, and the rest still match. So a digit that is missing from the rest of one set is missing from the rest of the other. It works for three or four groups too. Here, each grey square is an extra region.",
        fa: "هر دو ردیف هر رقم را دو بار دارند، هر دو بلوک یا ناحیه هم همین‌طور. خانه‌های مشترک دو دسته را کنار بگذارید؛ بقیه باز هم یکسان‌اند. پس رقمی که در بقیهٔ یک دسته نیست در بقیهٔ دیگری هم نیست. برای سه یا چهار گروه هم همین است. این‌جا هر مربع خاکستری یک ناحیهٔ اضافی است.",
        ar: "في أي صفّين يأتي كل رقم مرتين، وكذلك في أي مربعين أو منطقتين. احذف الخانات المشتركة بين الفريقين يبقَ الباقيان متطابقين. فالرقم الغائب عن باقي أحدهما غائب عن باقي الآخر. ويصح ذلك في ثلاث مجموعات أو أربع. وكل مربع رمادي هنا منطقة إضافية.",
    }
    same_digits_spot {
        en: "Take one digit. Look for a few groups whose places for it all lie in as many other groups, such as extra regions.",
        fa: "یک رقم را بگیرید. دنبال چند گروه بگردید که جاهای آن رقم در آن‌ها همه درون همان تعداد گروه دیگر، مثلاً ناحیه‌های اضافی، باشد.",
        ar: "خذ رقمًا واحدًا، وابحث عن مجموعات قليلة تقع مواضعه فيها كلها داخل العدد نفسه من مجموعات أخرى، كالمناطق الإضافية.",
    }
    cornered_idea {
        en: "Under extra rules a cell sees far more: here, cells a knight’s move apart must differ. A digit in one cell can leave it only a corner of the next group, and from that corner it can see every place in a third. Then the first cell cannot hold it.",
        fa: "با قانون‌های اضافی هر خانه خیلی بیشتر می‌بیند: این‌جا خانه‌هایی که یک حرکت اسب فاصله دارند باید متفاوت باشند. رقمی در یک خانه می‌تواند در گروه کناری فقط یک گوشه برای خود بگذارد و از آن گوشه همهٔ جاهایش در گروه سوم را ببیند. آن‌وقت خانهٔ اول آن رقم نمی‌شود.",
        ar: "مع القواعد الإضافية ترى الخانة أكثر بكثير: فهنا تختلف كل خانتين بينهما نقلة حصان. فقد لا يترك رقم في خانة لنفسه إلا ركنًا من المجموعة المجاورة، ومن ذلك الركن يرى كل مواضعه في مجموعة ثالثة. وعندئذ لا يصلح في الخانة الأولى.",
    }
    cornered_spot {
        en: "Light up one digit. Look for two groups, side by side, that have few places for it.",
        fa: "یک رقم را روشن کنید. دنبال دو گروه کنار هم بگردید که برایش جای کمی دارند.",
        ar: "أضئ رقمًا واحدًا، وابحث عن مجموعتين متجاورتين مواضعه فيهما قليلة.",
    }
}
