# Model-written. training/phrasebook.py explains the notation.
cues:
  not: |
    not|never|don't|doesn't|isn't|aren't|can't|cannot|can not|couldn't|won't|wouldn't|shouldn't|mustn't|
    unable|no longer|no need|no need for|no way|no chance|no can do|neither|nothing|nowhere|hardly
  did_not: didn't|did not|wasn't|was not|weren't|haven't|have not|hasn't|has not|hadn't|never (got|came)
  no: no|nope|nah
  joint: so|because|since|though|although|however|therefore|if|as|and (I|we|it|my|then)
  but: but
  any: |
    anything|whatever|everything|anywhere|anyone|whenever|anytime|all|whichever|wherever|
    (any|every) (day|time|one|kind|other|colour|color|size|place|date|type|city|thing)
  except: |
    except|except for|excluding|besides|barring|without|minus|other than|apart from|aside from|
    with the exception of|save for|unless it's|different (from|than|to)|outside|outside of|away from|
    instead of|rather than|as opposed to|in place of
  avoid: |
    avoid|avoiding|skip|exclude|forget|scrap|ditch|omit|(rule|leave|cross|count) out|hate|dislike|detest|
    loathe|refuse|can't stand|(sick|tired|enough) of|allergic to|fed up with|steer clear of
  want: |
    want|wanted|like|need|fancy|prefer|rather|wish|looking for|care for|feel like|enjoy|drink|eat|afford|
    interested|keen on|a fan of|into|asked for|ask for|mood for|give me|recommend|suggest
  good: |
    good|fine|ok|okay|great|perfect|ideal|possible|convenient|suitable|doable|alright|acceptable|lovely|
    best|better|excellent|nice|wonderful|feasible|manageable|an option|free|available|yes
  suit: make it|work|works|suit|suits|fit|fits
  bad: |
    bad|impossible|difficult|hard|tricky|inconvenient|awkward|terrible|awful|tough|unsuitable|tight|
    unacceptable|horrible|problematic|hopeless|worst|unworkable|no good|no go|a no|(is|'s|are) out|(a bit|a little|too|rather) (late|early|far|soon)|(a|an) (doctor's|dentist|hospital) appointment|is off|
    out of the question|off the table|ruled out|taken|full|fully booked|booked up|a clash|clashes|
    a (problem|nightmare|hassle|pain|struggle|stretch)|an issue|
    too (early|late|soon|far|much|expensive|pricey|big|small|long|short|close|high|low|strong|tight)
  busy: |
    busy|away|unavailable|working|occupied|abroad|swamped|teaching|babysitting|tied up|out of (town|office)|
    on (holiday|vacation|leave|call|duty|shift)|at (work|school)|in (a meeting|meetings|class)|I work|we work|
    (have|got|'ve) (plans|other plans|work|to work|a meeting|meetings|class|a class|a shift|a lesson|lessons|training|a wedding|guests coming|school|an exam|a conflict|
    another appointment|something else|something on|commitments|other commitments|no time)
  harmless: |
    no (problem|worries|trouble|issue|idea|preference|rush|hurry|matter|doubt|objection)|why not|
    (don't|do not|wouldn't|would not) (mind|know|care|forget|worry|say no)|(doesn't|does not) matter|
    (not|isn't|wouldn't be|would not be|won't be|shouldn't be) (|too|that) (bad|a problem|an issue|much trouble)|
    not (sure|fussy|certain|picky|mistaken)|nothing (but|against|wrong with)|can't (wait|decide|go wrong)|
    if (not|it's not|it isn't|it is not|that's not)|never mind|sorry (for|to|about)|day off|off work|not only
  limit: |
    (no|not|nothing) (more than|less than|over|above|under|below|higher than|lower than|fewer than)|
    more than|less than|exceed|exceeding|at most|at least|up to
  bound: before|after|until|till|earlier than|later than|sooner than
  fault: |
    arrive|arrived|receive|received|get|got|delivered|shipped|sent|find|see|show|showing|showed|open it|
    understand|remember|recognise|recognize|told|heard|refunded|paid|access|log|track|load|cancel|happy|why
  oops: |
    sorry|oops|whoops|woops|apologies|wait|actually|hang on|hold on|(my|a) (bad|mistake|fault|error)|typo|
    (scratch|strike|ignore|forget) that|on second (thought|thoughts)|changed my mind|mistyped|misspoke|
    miscounted|wrong|incorrect|not right|or rather
  mean: |
    I (mean|meant)|meant to|make that|should (have been|have said|say|read)|that should be|
    correction|supposed to be|wanted to say|(change|switch|correct|update|move|amend) (that|it|this|to|the|my)
  ask: |
    are you|is it|is there|is the|do you|does it|will you|will it|what if|what happens|what time|what's|what is|
    what are|what do|how (much|many|long|late|early)|when do
  concern: |
    too (many|few)|enough|allowed|cheaper|more expensive|crowded|extra|limit|maximum|minimum|open|closed|close|
    opening|hours|price|cost|charge|discount|fee|a holiday|how busy
  postpone: |
    (tell you|let you know|get back to you|decide|confirm|call back|call you|think about it|ask me|call me back|call me (at|on|in)|remind me)
  company: (me|myself|my (wife|husband|partner|friend)) (and|plus)
  unit: |
    second|seconds|sec|secs|minute|minutes|min|mins|moment|question|questions|thing|things|times|(years|months) old

classes:
  or: or|nor
  and: and
  link: of|the|a|an|to|from|on|in|at|for|with|about|around
  word_name: |
    will|may|mark|bill|grace|hope|rose|june|april|faith|joy|dawn|frank|pat|sue|rob|ray|art|guy|don|
    drew|grant|chase|hunter|holly|ivy|lily|daisy|iris|amber|crystal|pearl|sky|autumn|rich|miles|
    victor|earl|max|sandy|heather|violet|olive|hazel|ginger|robin|cliff|dean|wade|august|angel
  word_surname: |
    green|brown|white|black|gray|king|hill|wood|stone|cook|baker|bell|hall|park|west|love|
    little|short|banks|fox|wolf|bird|rice|page|lane|field|church|strong|rivers|winter|snow|ward|case
  going: |
    going|coming|leaving|travelling|traveling|starting|arriving|staying|heading|headed|departing|
    visiting|flying|looking|living|based|located
  day_part: morning|afternoon|evening|night
  verb: |
    go|come|leave|travel|start|stay|meet|visit|pay|depart|head|return|fly|search|check|
    look|try|book|reserve|schedule|choose|pick|use|send|take
  period: day|days|week|weeks|weekend|fortnight|month
  fraction: half|quarter|past|o'clock|clock
  magnitude: hundred|thousand|million|dozen
  chatter: pardon|brb|afk|bbl|gtg|omg|lmao|nvm|tbd|tba|meh|ugh|yikes|hmmm|ummm|blah|dunno|yup|lemme|gimme
  title: mr|mrs|ms|miss|dr|doctor|professor
  relative: next|last|this|coming|following

words:
  weekday: monday|tuesday|wednesday|thursday|friday|saturday|sunday
  month: january|february|march|april|may|june|july|august|september|october|november|december|jan|feb|aug|sept|oct|dec
  ordinal: |
    1st|2nd|3rd|4th|6th|7th|9th|10th|11th|13th|14th|18th|21st|22nd|23rd|25th|31st|
    (first|second|third|fifth|eighth|tenth|twelfth|fifteenth|twentieth|twenty first)
  few: 2|3|4|two|three|four
  spoken_hour: <hour>|<hour>|(one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)
  clock: |
    <spoken_hour>|<hour>:<minutes>|<spoken_hour> o'clock|(|a) quarter (to|past) <spoken_hour>|
    half past <spoken_hour>
  I: I|I|we
  I_am: I'm|I am|we're|we are
  short_while: seconds|sec|secs|minute|minutes|minutes|min|mins
  cannot: can't|cannot|can not|couldn't|won't|really can't|won't be able to|am unable to|am not able to|don't think I can
  do_not: don't|do not|really don't|no longer|never|wouldn't|didn't
  does_not: doesn't|does not|won't|will not|wouldn't|isn't going to|can't|doesn't really|no longer
  is: is|is|would be|will be|seems|sounds|looks|is going to be|is a bit|is really
  is_not: isn't|is not|won't be|wouldn't be|is not really|is never|isn't very|doesn't look
  prep: (||||||on|on|at|in|in|for|to|from|with|the|near|around|about|within|by)
  hmm: (||||||||||||well,|hmm,|oh,|ok,|um|yes,|yeah|sorry,|sorry but|I'm afraid|unfortunately|honestly|thanks,)
  tail: (||||||||||||please|, please|, thanks|, thank you|for me|for us|I think|I'm afraid|, sorry|then|though|this time|. Can you check?)
  wish: |
    <I> <want>|I'd like|I would like|we'd like|<I> need|I'd prefer|I'll take|I'll have|let's do|let's say|
    let's go with|go with|make it|let's make it|<verb>|I'd love|I'm thinking|I was hoping for|how about|what about|can I have|
    can we do|could you <verb>|please <verb>|it's|it is|it will be|that would be|it has to be
  go: <verb>|<verb>|be there|book it|do it|have it|get it|pick it up|check in|be|live|have|do
  give: |
    <prep> {given}|<prep> {given}|<wish> <prep> {given}|<prep> {given} <is> <good>|<prep> {given} (works|suits me|is <good>)|
    <prep> {given} (instead|then|please|is|does|will do|it is|would work)|<I> <want> to <go> <prep> {given}|
    (maybe|perhaps|only|just|rather|preferably|ideally) <prep> {given}|
    <I> (can|could) (do|make|manage|come) <prep> {given}|<I_am> (free|available|<going>) <prep> {given}
  refuse: |
    (|||just|definitely|please|but|preferably|no|no,) not <prep> {refused}|(not|never|nothing) <prep> {refused}|
    <any> (|||is fine|works|will do|,) (but|but|<except>|but not|that isn't|as long as it's not|just not) <prep> {refused}|
    <any> but {refused}|(|something|somewhere|<wish> one) <except> <prep> {refused}|
    (<I> <do_not>|<I_am> not) <want> <prep> {refused}|<I> <do_not> <want> {refused}|
    (<I> <do_not> (want|wish|need) to|I'd rather not|I would prefer not to) <go> <prep> {refused}|
    (|please|let's|I|can we|I'd like to) <avoid> <prep> {refused}|
    (it's not|it is not|it isn't|it can't be|it must not be|I didn't say|I did not mean) <prep> {refused}|
    {refused} (is not for me|isn't what I want|is not an option|is no good|no thanks|<does_not> <suit> for me)
  decline: |
    <prep> {refused} <does_not> (<suit>|work|work|do|happen)|<prep> {refused} <is_not> (<good>|<good>|happening|on)|
    <prep> {refused} (<is>|is|) <bad>|{refused} <is> <bad>|
    (<I> <cannot>|<I_am> (not able|unable) to) (do|make|make it|manage|attend|<go>|be <good>|be in town|get there) <prep> {refused}|(can't|cannot|<bad>) (|do) <prep> {refused}|
    (<I> <do_not> <go>|<I_am> not <going>|please don't <verb>|<I_am> not (free|available|around|here)) <prep> {refused}|
    <I> don't think <prep> {refused} (works|is <good>)|
    <prep> {refused} (|,) (<I> <cannot> (|come|make it)|<I_am> not <good>|no|not really)
  unavailable: (<I_am>|I'll be|I|) <busy> (|||all day) <prep> {refused}|<prep> {refused} (|,) (<I_am>|I|is) <busy>
  but_then: (,|,|,|.|...|, but|but|, so|so|)

types:
  email:
    non_answers: (my email is|email me at|write to|send it to|it's|you can reach me at) <email>
  phone:
    non_answers: |
      (|you can|please) (call|ring|phone|text|reach|contact) me (on|at) <phone>
      my (phone|mobile|phone number|cell) is <phone>
  duration:
    cue: ^\d+ ?(sec|min|hour|hr)(?!.* (to|past|after|before|till) )|^\d+ (day|night|week|month|year)s?$
    non_answers: |
      (give me|gimme|wait|hold on|hang on|just|I need|back in|I'll be back in|brb|ask me in|I'll tell you in|can you wait|bear with me for) (<hour>|30|two|five|ten|a few|a couple of) <short_while>(||, please)
      (|give me|just|wait|hang on) (one|1|a) <short_while>
  date:
    cue: \b(<weekday>|<month>|today|tomorrow|tonight|weekend|yesterday|mon|tues?|wed|thu|thurs|fri|sat|christmas)\b|(next|this|the|a|0) (weeks?|month|days)|week after
    parts: |
      <weekday>s?|<month>|today|tomorrow|yesterday|days?|weeks?|weekend|fortnight|months?|year|next|
      last|after|before|following|preceding|previous|prior|coming|ago|end|beginning|middle|eve|
      first|second|third|fourth|\d+(st|nd|rd|th)|20\d\d|christmas|easter
    values: |
      (today|tomorrow|<weekday>)
      (next|this|this coming|coming) <weekday>
      <weekday> (next|this) week
      <weekday> (of next week|after next|week)
      next week (|on) <weekday>
      day after tomorrow
      (day after tomorrow|day before yesterday|day (after|before) <weekday>|week after next)
      (a week|a week|one week|<few> weeks|<few> days|a fortnight) (from|on|after) (<weekday>|today|tomorrow)
      (in <few> (days|weeks)|in a week|<few> (days|weeks) from now|(next|this) (week|weekend))
      <weekday> (the <ordinal>|<ordinal>|the <ordinal> of <month>|the <ordinal> of <month>|<month> <ordinal>|<day_number> <month>)
      <ordinal> of (<month>|this month|next month|the month)
      <ordinal> (|<month>)
      <month> (<ordinal>|<day_number>|the <ordinal>) (||||2027)
      <day_number> <month> (|||2028)
      (first|second|third|last) <weekday> (of|in) (<month>|next month|the month)
      (end|start|beginning|middle) of (<month>|next week|the month|next month)
  time:
    cue: \d ?[ap]\.?m\b|o.?clock|\b(noon|midday|midnight)\b|(past|to|half|before|after|till|<day_part>) 0|0 (in the|at night)
    parts: \d.*|[ap]\.?m\.?|o|o?clock|half|quarter|past|till|hours?|minutes?|noon|midnight|<day_part>
    values: |
      (<spoken_hour>|<hour>:<minutes>|<hour>.<minutes>) (am|pm|a.m.|p.m.)
      (<hour>|<hour>:<minutes>)(am|pm)
      <clock>
      (|a) quarter (to|past) <spoken_hour>
      <clock> (in the <day_part>|in the <day_part>|at night|pm)
      <day_part> (<spoken_hour>|<hour>:<minutes>)
      (five|ten|twenty|twenty five|5|10|20|quarter) (|||minutes) (to|past|past|after|before|till) <spoken_hour>
      (half <spoken_hour>|<spoken_hour> (thirty|fifteen|forty five|30)|noon|midday|midnight|12 noon)
  person:
    values: |
      <word_name>
      (april|may|june|august|will) (|<surname>)
      <word_name> (<surname>|<surname>|<word_surname>)
      <word_name> (<surname>|<surname>|<word_surname>)
      (<given_name>|<word_name>) <word_surname>
  number:
    cue: ^(a 0|0( 0)+)( and( 0)+)?$|0 and a half|dozen
    parts: half|quarter|dozen|million|billion|grand|k|point|plus|minus|times|others|more|hundreds|thousands
    values: |
      (a|one|two|five) (hundred|thousand) (|and (ten|fifty|twenty five|five))
      (<few> thousand (two|five) hundred|<few> and a half (|thousand|million)|<few> (million|dozen)|a dozen|half a dozen)

frames:
  any: |
    <hmm> <give> <tail>
    <hmm> <refuse> <tail>
    <hmm> <refuse> <tail>
    <hmm> <refuse> <tail>
    <refuse> <but_then> <give>
    <give> (,|.|, but) <refuse>
    (|||<wish>|I said) <prep> {given} (, not|, not|not|and not|but not|<except>|, <except>) <prep> {refused} <tail>
    {given} (|,) not {refused}
    {given}, not {refused}
    (|<oops>,|it's) {given} (of us|people|please|it is|then) (|,) not {refused}
    (not|not|instead of|it's not|I said not) <prep> {refused} (,|,|but|, but|, it's|, I want) <prep> {given}
    (neither {refused} nor {refused}|not <prep> {refused} (or|and not|, not|and) <prep> {refused}|<any> (but|<except>) {refused} (or|and) {refused})
    (what do you have|what do you recommend|show me the options|I need some help|suggest one|can you book it) (,|.) <refuse>
    <refuse> (,|.) (what else is there|what do you suggest|any ideas|do you have another|is that possible)
    (|<wish>) <prep> {refused} (,|,|...|) (|||no|no,|oh) (<oops>|<oops>|no|<mean>|<oops> <mean>) (,|,|) <prep> {given}
    (||<oops>|<oops>|no|no <oops>|oh) (|,) <mean> (||to|say|number to) <prep> {meant} (||||instead|please|, sorry|, not {refused})
    (||oh|no|no,|I got it|that was|that's) <oops> (|,|,|.) (|||no,|make it|make it|it's|it was|we are|there are|there will be|we'll be|it'll be|I said|my name is|the number is) {meant} (|||actually|instead)
    (<no>(|,|,) (|it's|it is|we're|I said) {meant}|{meant} (I mean|I meant|is what I meant|, my mistake))
    {refused} (,|...) (I mean|I meant|<oops> <mean>) (the other one|something else|another)
    (I said|I wrote|I typed|I put) {refused} (but|, but|,) (<mean>|it's|I want) {meant}
    (change|switch|move) (it|that) from {refused} to {given}
    (|I|I'm|it's|I have) <harmless> (|,|,|.|, but|but|, so) <give>
    <give> (,|is|, I|, that's|) <harmless> (|||<bad>|<good>)
    (I don't drive|that's not it|I can't stay long|it isn't urgent|no thanks|not really|the other is <bad>|I'm <busy>) (.|, so|so|, but|but) <give>
    <give> (,|.|because|, but|but|if|and I|as) (I don't drive|I can't come earlier|it isn't <bad>|the rest is <bad>|I'm not <busy>|nothing else|no later|I'm <busy> otherwise)
    (I|you|nobody|I still|why|we) (<did_not>|<did_not>|never|can't|don't) <fault> (|my|the|order|about|a) {given}
    (|my|the|order|my order) {given} (|still) (<did_not> (|been) (<fault>|<fault>|come|helped|worked|done)|(never|is not|isn't|won't) <fault>|is missing|is late|was damaged)
    (it|I|you|they) <did_not> (<fault>|<verb>|had|been|work) <prep> {given}
    (why (isn't|can't I <verb>|don't you have)|don't you (have|sell|do)|isn't there|can't you do) <prep> {given}
    <give> (.|,) (<oops>|<no>|<ask>) (for the delay|I have more to ask|<wish> a receipt|when it is done)
    (|<wish>|<I> want to <verb>|<I_am> <going>) from {given} (to|to|and <going> to|, <going> to|, and then to) {given}
  choice: |
    <hmm> <decline> <tail>
    <hmm> <decline> <tail>
    <hmm> <decline> <tail>
    <decline> <but_then> <give>
    {refused}(?|,|...| -) (no way|no|nope|not really|no can do|<bad>|can't|I can't)
    {refused} (<does_not> work|<is_not> <good>|is <bad>) (but|but|so|,|) {given} (|is|does|is <good>|works)
    <give> (,|.|, but|because|as|since) <decline>
    (|yes,|sure,|ok,|actually) (<I> (want|need|plan|have|would like) to|I'd like to|I'll|can I|could we|let's) <go> <prep> {given} <tail>
    (<I_am>|I'll be|I will be|we will be) <going> <prep> {given} (|||for work|with my family|next|this time|as usual|if I can)
    (|yes,) (can you|could you|please|would you|) <verb> (||it|one|something|a place) <prep> {given} (|||area|if possible|for me)
    (the|my|our) (date|time|day|place|city|name|number|amount|choice|destination|preference) (is|will be|would be|should be) <prep> {given}
    (is|would) <prep> {given} (|be) (<good>|<good>|<suit>)
    <ask> (|have|got) (<good>|<any>|<any> <good>|a slot|room|something) <prep> {given}
    (<I> can only (do|come|make)|only|<I_am> only free|<I_am> not <busy>|I have time|<any> <good>) <prep> {given}
  topic: |
    (|my|the) {given} (<does_not> (work|load|start|connect|turn on|fit)|is (broken|not working|not helping|wrong|<bad>|out of stock|not <good>|not covered))
    (<I> <cannot> (order|buy|pay with|connect to|select|add|<verb>)|I have <bad> with|I'm <busy> with|no one called about|no sign of|no news on) (|my|the|a) {given}
    (|please) (don't|do not) (cancel|delete|close|block|change|ship|remove) (|my|the|order) {given}
    (<ask> (|have|sell)|where is|tell me about|how do I <verb>|play|add|show me|I ordered|<verb>|<fault>) (|my|the|a) {given} (|||now|to my list|again|<concern>)
  other: |
    (|<wish>) {given} (,|but|with|and) no {refused}
    (|||please|but|and) (no|no|no more|with no) {refused} (||please|, thanks|for me)
    (|I have) no need for {refused}
    (I work|I have a meeting|I'm working|I'll be on holiday) (in|near|at) {given}
  date time number: |
    {refused} (,|,|...|) no (|,) {given}
  date time: |
    <hmm> <unavailable> <tail>
    <unavailable> <but_then> <give>
    (not|not|nothing|never|no|I can't do|I can't come|I can't make it|no|it can't be|I'm not free) <bound> {refused}
    (not|no) <bound> {refused}
    (|<wish>|<any>) <bound> {mentioned}
  date: |
    (|<wish>|<I> want to <go>|<I_am> <going>) (the|on the|on the|on|for the|for|by) {given} <tail>
  time: |
    (|<wish>|<I> want to <go>) (at|at|around|at about|for|by|at around) {given} <tail>
  number code: |
    (|||I can't spend|I don't want to pay|it must not|I don't have|<wish>) <limit> {given}
  person: |
    (my name is|my name's|I'm|I am|it's|this is|call me|the name is|name's|under|put it under|it's for|you can call me) {given} <tail>
    (I'm not|my name is not|my name isn't|don't call me|I am not) {refused} (||, I'm {given}|, it's {given})
  asked: |
    (|either|maybe|<wish>) <prep> {given} or <prep> {given} <tail>
    {given} (or|or|and|, or maybe) {given}
    (is|would|isn't|will|are) {mentioned} (|be|the|a bit) (<concern>|<concern>|too many|too (much|late|early))
    <ask> (|be|a|your|the) (<concern>|<concern>|busy|working|work) (||late|early) <prep> {mentioned}
    (<ask> (|the) <concern>, {mentioned}|is {mentioned} <good> or <concern>)
    (what if|what happens if|how much is it|how much for|what do you mean by) (|we are|it's|I <verb>) <prep> {mentioned}
    (I'll|I will|can I|let me|please|) <postpone> (|on|at|by|again) {mentioned}
  asked_number asked_time: |
    (|between) {given} (and|to|or|, maybe|or maybe) {given}
    (I have|I've got|just|give me|wait|hang on|can I ask|back in|I'm|she is|it's|for|about|only|I told you|I need) {mentioned} (|||more|quick) <unit> (|||please|first)
  asked_number: |
    {refused}, (no|sorry|no wait|no sorry|wait|actually|oops)(,|,|) {given}
    (|<wish>|my child is|we are) {mentioned} <unit>
    <company> {mentioned} (|others|more|friends|kids|colleagues)
    {given} (adults|men|big ones|of them|for me|now|large) (and|plus|,|with) {given} (children|kids|women|small ones|for her|later|babies)

non_answers: |
  (|sorry,|hmm,|well) (I don't know|I'm not sure|no idea|not sure|not sure yet|I haven't decided|I can't remember|I forgot|dunno|no clue|don't know yet|good question|it depends|who knows)
  (I'd rather not|I prefer not to|I don't want to|I won't|do I have to|must I|why should I) (say|tell you|answer|give it|share that)
  (pardon|pardon me|sorry|what|huh|excuse me|come again|say again|say that again|repeat that|what do you mean|I don't understand|meaning|how so|why|why do you ask|what for|how come)
  (<chatter>|<chatter>|testing|<oops>|nah)
  (let me (check|think|see|look|ask|find out)|hold on|just a moment|bear with me|be right back|I'll check|I need to ask|not now|later|maybe later)
  (anything|anywhere|whatever|whenever|any|either|whichever|anyone|any time) (||is fine|works|will do|you like)
  (none|nothing|nobody|no one|none of your business|private|secret|anonymous|unknown|skip|pass|next|back|go back|cancel|stop|start over|help|you choose|surprise me|same as before|the usual|guess)
  (will|may|can|could) (you|I|it|we) (help|wait|ask|change it later|call me|be long|see the options)
