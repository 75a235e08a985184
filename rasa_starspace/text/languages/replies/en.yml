# Model-written phrases of replies to a yes-or-no question. docs/development.md has the notation.
yes: |
  (yes|yeah|yep|yup|yea|ya|yah|yeh|aye|y|yessir|yas|uh huh|mhm|affirmative|positive|ye|yeppers|yepp|yuppers|yh|ofc|def|defo|deffo)
  (sure|certainly|absolutely|definitely|exactly|precisely|indeed|totally|obviously|naturally|gladly)
  (correct|confirm|confirmed|ideal|sold|quite sure|very sure|that's exactly it|all is well|too right|agreed|approved|accepted|deal|bingo|roger|roger that|spot on|true)
  (perfect|great|excellent|wonderful|awesome|fantastic|brilliant|lovely|splendid|terrific|super|good)
  (very|really|all|looks|sounds|seems|sound|look) (good|great|perfect|fine|right|correct|nice|well|ok|okay|alright|excellent|wonderful|awesome|fantastic|lovely) (|to me|for me|to us|for us)
  (that|this|it|everything|that all|it all|all that|all of that) (is|sounds|looks|seems|sound|would be|will be|should be) (|all|just|exactly|absolutely|totally|perfectly|very|really|quite|about) (right|correct|good|great|perfect|fine|ok|okay|alright|all right)
  (that's|it's|everything's|that'll be|that'd be|it'll be|it'd be|all is) (|all|just|exactly|absolutely|totally|perfectly|very|really|quite|so|indeed) (right|correct|good|great|perfect|fine|ok|okay|alright|all right)
  (that's|that is|this is|it is|it's|that sounds|that would be|that will be|that'd be|that looks|everything is) (excellent|wonderful|awesome|fantastic|lovely|nice|ideal|true|accurate|acceptable|suitable|confirmed|approved|brilliant|cool|amazing|super|splendid|terrific|much better|helpful|spot on|in order|convenient)
  (that's|that is|this is|it is|it's) (it|the one|the plan|the idea|the ticket|the right one|the correct one|more like it|a yes|a deal|a good idea|a great idea)
  (that's|that is|this is|it is|it's|) (|just|exactly|precisely) what (I|we) (want|wanted|need|needed|asked for|meant|said|would like|was looking for|am looking for|had in mind)
  (|that|this|it|that all|it all|everything|all that) (works|will work|would work|should work|work) (|fine|well|great|perfectly|just fine|out|nicely|good|very well|out well|better) (|for me|for us|with me)
  (that'll|that'd|it'll) (work|do) (|fine|well|great|for me|for us)
  (that|this|it) (will|would|should) do (|fine|nicely|it)
  (|that|this|it) (suits|will suit|would suit|fits) (me|us|my needs|my schedule) (|well|fine|perfectly)
  (fine|good|ok|okay|perfect|great|alright) (by|with|for) (me|us)
  (I'm|I am|we're|we are) (fine|ok|okay|good|happy|satisfied) with (that|it|this)
  (|that|it) sounds like a (plan|good plan|good idea|great idea|deal|winner)
  (good|great|excellent) (idea|plan|choice)
  (you|you've|you have) (got|have|nailed) (it|that|everything|it all) (|right|correct|all right)
  (you're|you are) (|absolutely|quite) (right|correct)
  (the|those|these|all the|all|your) (details|information|info) (are|is|look|looks|sound) (|all) (right|correct|good|fine|perfect|accurate|ok)
  (those|these|they|all) (are|look) (|all) (right|correct|good|fine)
  (|please|just|you can|you may|let's) (go ahead|go right ahead|proceed|go on|carry on|continue|go for it) (|with it|with that|then|now)
  (|please) (go ahead|proceed|go on) (and|to) (do it|VERB|VERB it|VERB that|VERB the ECHO|VERB my ECHO)
  (|please) (go ahead|proceed) with the VERB
  (|please|just|let's|you can) (do it|do that|do so|do this|make it so|make it happen|get it done|get on with it|get it over with) (|now|then|already|for me|right away)
  (|please) (confirm|approve|finalize|finalise) (it|that|this|the same)
  (please do|pls do|I do|I sure do|afraid so|I'm afraid so|sure is|sure do|let's go|let's roll|be my guest|feel free|fire away|by all means|why not|why not ?|you bet|you betcha|count me in|I'm in|with pleasure|all set|good to go|hell yes|heck yes)
  (of course|for sure|sure thing|no doubt|without a doubt|without question|most definitely|most certainly|100 %|a hundred percent|one hundred percent)
  (no problem|not a problem|no objection|no objections|I don't mind|I don't see why not|I have no objection|no changes|no changes needed|no mistakes|no errors|no issues|no complaints)
  (I|we) (confirm|agree|accept|approve|consent|insist) (|it|that|this|to that|with that|the details)
  (I can confirm|I do confirm|I do agree|I said yes|I already said yes|my answer is yes|it is confirmed)
  (I'm|I am) (|very|quite|absolutely|completely|totally|really|100 %) (sure|certain|positive)
  (I'd|I would|we'd|we would) (|really) (like|love) (that|to)
  (if you could|if you would|if you don't mind|if you please) (|please)
  (|please|just|you can|you may|do|let's|kindly) VERB (it|that|this|them|this one|that one|me) (|now|then|already|for me|right away|right now|immediately|anyway|today|asap|for good)
  (|please|just|you can|you may|let's|kindly) VERB (the|my|that|this|a|an|our) ECHO (|now|then|for me|right away|immediately|anyway)
  (please|just|do|let's|you can|kindly) VERB (|now|away|ECHO)
  (I want|I'd like|I would like|I need|I do want|I still want|I really want|I wish) (to|you to) VERB (|it|that|them|the ECHO|my ECHO|a ECHO)
  (I want|I'd like|I would like|I need|I do want|get|have) (it|that|them|the ECHO|my ECHO) VERB
  (👍|👌|✅|✔|☑|🙆|💯)
  (|please|just) (VERB ECHO|ECHO VERB|ECHO it VERB|ECHO them VERB|ECHO VERB ECHO|ECHO VERB the ECHO|ECHO VERB my ECHO|ECHO the ECHO VERB|ECHO my ECHO VERB)
  (|please|just) (turn|switch|shut|call) (it|that|them|ECHO) VERB
  (that's|that is|this is) (him|her|them|me)
  I want to VERB (|it|the ECHO|my ECHO)
  (that's|that is) (okay|ok|fine|good|great|right|correct) (|too|then|with us)
  (I|we) (like|love) (that|the sound of that|that idea|the idea|that plan)
  (sounds|that sounds|it sounds) (fun|delicious|tasty|interesting|amazing|reasonable|doable|awesome|like fun)
  (please|kindly) (do the needful|make it happen|finalize|finish it|complete it|wrap it up|lock it in)
  (lock it in|nailed it|bang on|right on|you know it|for real|yes sir|yes ma'am|10 4)
  (I understand|understood|I know|I'm aware|got it) (|and) (|please) (go ahead|do it|proceed|VERB it|I want to VERB|I wish to VERB)
  YES (|please) (VERB|do)
ok: |
  (ok|okay|okey|k|kk|oki|okie|okey dokey|okie dokie) (|then|please)
  (alright|all right|alrighty|right|righto|fine|cool|nice|very well|fair enough) (|then|please)
  please
  (I am|I would|we would|I will|ok go|okay go|pretty please)
no: |
  (no|nope|nah|naw|nay|n|never|negative|no way|no chance|uh uh|hell no|heck no|not a chance|by no means)
  (not|no not) (really|now|yet|today|at all|right now|just yet|just now|quite|exactly|that|this|that one|this one|anymore|for me|for now|interested|necessary|needed|required|this time|at this time|at the moment|at this moment|at this point|at present|right this moment|presently|currently)
  (of course|certainly|definitely|absolutely|surely|probably|better|rather|preferably|obviously|please) not
  (that's|that is|this is|it's|it is|) (wrong|incorrect|false|all wrong|a mistake|too late|too early|too much|no good|unnecessary|unacceptable)
  (that's not|that is not|that isn't|this is not|this isn't|it's not|it is not|it isn't|not) (|quite|exactly|really) (right|correct|it|true|ok|okay|fine|good|necessary|needed|acceptable|mine|my ANY|the ANY|what I want|what I wanted|what I said|what I meant|what I asked for)
  (that|this|it|) (doesn't|does not|won't|will not|wouldn't) (work|do|suit me|sound right|sound good|look right|be necessary|be needed) (|for me|for us)
  (you|you've|you have) (got|have) (it|that|the ANY) wrong
  (you misunderstood|I disagree|I decline|I refuse|I object|I don't agree|I do not agree|I said no|I take that back|I withdraw that|declined|denied|rejected)
  (|please|just) (don't|do not) (|do it|do that|do this|do anything|bother|go ahead|proceed|continue|touch it|change anything|you dare) (|yet|just yet|now|right now)
  (|please) (don't|do not|never) (VERB|book|buy|reserve|send|make|order|play|start|pay|schedule) (|it|that|them|anything|the ECHO|my ECHO|the KNOWN|a KNOWN|any KNOWN) (|yet|just yet|now|right now|for now)
  (I|we) (don't|do not) (want|need|wish|plan|intend|care) (to|you to) (|VERB|VERB it|VERB that|VERB the ECHO|VERB my ECHO|do that|do it|proceed|continue|go ahead) (|yet|now|right now|anymore|after all)
  (I|we) (don't|do not) want (it|that|them|the ECHO|my ECHO) VERB
  (I|we) (don't|do not|won't|wouldn't|will not|would not|didn't) (|think so|want that|ask for that|say that)
  (I'd|I would|we'd) (rather|prefer) not (|to|VERB|VERB it|to VERB)
  (I'm|I am|we're|we are) (not|no longer) (|interested|ready) (|yet|now|right now|at the moment)
  (no need|there's no need|there is no need) (|for that|to VERB|to VERB it)
  (|just|please|let's|I'll|I will|I want to|I'd like to|I'd rather|I would rather|I prefer to|I've decided to) (keep|leave) (it|that|them|things|everything|the ECHO|my ECHO|as is|the KNOWN|my KNOWN|my current ANY) (|as is|alone|as it is now|be|open|active|on|going|running|the same|for now|after all)
  (never mind|nevermind|nvm|forget it|forget that|forget about it|scratch that|scrap that|forget the ANY|skip it|skip that|skip|drop it|let it be|let's not|abort|stop|cancel|stop it|stop that|quit|undo|go back|take it back)
  (I|I've|I have) (changed my mind|reconsidered|decided against it|decided not to)
  (on second thought|on second thoughts|hold off|hold off for now|I'll pass|I will pass|pass)
  (I'm|I am|we're|we are) (good|fine|ok|okay|all good|all set|alright|done) (|for now|as is)
  (maybe|perhaps|) (another time|some other time|next time|another day)
  (maybe|perhaps) later
  (I'll|I will|I can) (do|VERB|handle|book) (it|that) (myself|later|on my own)
  (that's|that is|that will be|that'll be) all (|for now|I need|I needed|for today)
  (nothing|nothing else|nothing more|none|neither) (|for now)
  (👎|❌|🚫|🙅|⛔|✋)
  (I'll|I will|I want to|I'd like to|I'm going to) (stay|continue with|carry on with|stick with|hold on to|hang on to) (|it|the ECHO|my ECHO)
correction: |
  (I|we) (meant|mean|asked for) (|ANY)
  (I|we) said ANY
  (|please|can you|could you|can we|let's|I want to|I'd like to|I need to|I would like to) (change|switch|move|update|correct|modify|reschedule) (it|that|this|the ANY|my ANY|) to ANY (|?)
  (|please|can you|could you|can we|let's|I want to|I'd like to|I need to|I would like to) (change|modify|edit|correct|update) (it|that|something|the ANY) (|?)
  (|please|can you|could you|can we|let's) make (it|that) ANY (|?)
  (it|that|the ANY) (should|must|needs to|has to|is supposed to) be ANY
  (I'd|I would|we'd) (rather|prefer) ANY
  (|please|let's|can you|can we) try ANY
  (ANY|) instead (|of ANY|?)
  ANY rather than ANY
  (wrong|not that|not this|a different|another|the other) ANY
  (is there|are there|do you have|do they have|have you got|) (anything|something|any|a slot|an opening) (|available|open|free|else) (at|on|for|earlier|later) (|ANY) (|?)
  (can|could) (I|you|we) ANY instead (|?)
  actually ANY
  ANY (is|would be|works|suits me) better
  (my mistake|my bad|I misspoke|correction|change of plan|change of plans|oops|whoops)
unsure: |
  (wait|hold on|hang on|hold up|hold it|stand by|pause|slow down|not so fast|brb|hmm|hm|hmmm|meh|huh|eh|pardon)
  (|wait|just|give me|gimme|I need|hold on|hang on|in) (a|one|a few|two|five|VALUE) (moment|minute|minutes|sec|second|seconds|min|mins|bit|while|day|days|hour|hours)
  (|please|can you|could you|can we|I want to|I'd like to|I'll|let's|I need to) (wait|hold off|postpone|delay) (|ANY) (|?)
  (let me|I need to|I have to|I'll|I will|I should|I want to|I'd like to|I must|can I|may I|I'm going to) (think|check|see|ask|talk|speak|decide|consider|look|read|review|call|discuss|verify|double check|confirm with|get back|come back|sleep on|let you know) (|ANY) (|?)
  let me ANY
  (then|in that case|if so) YES
  (can|could|may) (I|we) (do|VERB|keep|have|get) (it|that|this|the ECHO|my ECHO) ANY (|?)
  (can|could|will|would) you (do|VERB) (it|that|this|the ECHO|my ECHO) ANY (|?)
  (can|could|may|should) (I|you|we) ANY (first|later|tomorrow|before ANY) (|?)
  (I'm|I am|still) (|still) (thinking|deciding|considering|undecided|unsure|torn|confused|hesitant|worried) (|ANY)
  (maybe|perhaps|possibly|probably|potentially|hopefully|eventually|someday|kind of|kinda|sort of|partly|mostly|almost|nearly|more or less|whatever|in theory|in principle) (|ANY)
  (I|we) (might|may|could|guess|suppose|think|believe|assume|doubt|reckon) (|so|ANY)
  (|I'm|I am) (not|not really|not so|not quite|not entirely|not 100 %) (sure|certain|convinced) (|ANY)
  (I don't know|I do not know|don't know|dunno|idk|no idea|no clue|who knows|hard to say|I can't decide|I haven't decided|I don't understand|I don't care|up to you|you decide|if you say so)
  (|it|that) depends (|on ANY)
  (if|only if|unless|provided|providing|as long as|so long as|assuming|on condition|in case|once|after|before|until|till|as soon as|when I|when it|when my|when you|when the) ANY
  (but|however|although|though|except|only|just not|apart from|yet|or|otherwise) (|ANY)
  (ANY|) (first|later|later on|though|too soon|tomorrow|tonight|next week|next month|next year|afterwards|in the future|at some point|or not|only)
  (do|VERB) (it|that|the ECHO|my ECHO) (later|tomorrow|tonight|next ANY|on ANY|in ANY|at ANY|after ANY|from ANY)
  (half|part|some|one|just one|just part|just the|only the|not all|not the) (|of) ANY
  (are you|you|is that|are we) (sure|certain|serious|kidding|joking|safe|necessary|final|right|correct|ok|wise) (|ANY) (|?)
  (really|seriously|what|why|how|how so|which|which one|sorry|come again|say that again|meaning|and|so|and then|then what|so what|now what) ?
  (what|which) (ECHO|one) (|ANY) (|?)
  (what do you mean|what does that mean|what happens|what will happen|what would happen|what if|what about|how about|why would|why do you|why should|should I|should we|do I have to|must I|do I need to|what are my options|what are the downsides|what are the risks|what are the consequences|what are the alternatives|what's the catch) (|ANY) (|?)
  (is there|are there|will there be|would there be|do you charge|do I pay|do I have to pay) (a|any|an extra|) (fee|fees|charge|charges|penalty|cost|catch|risk|alternative) (|ANY) (|?)
  (is it|is that|is this|will it be|would it be) (free|reversible|permanent|final|refundable|safe|too late) (|ANY) (|?)
  (will I|would I|do I|am I going to) (be charged|get charged|lose|still|have to|be able to) (|ANY) (|?)
  (will|would|does) (it|that|this) (cost me|affect|delete|mean) (|ANY) (|?)
  (can I|could I|can it be|can that be) (|still) (undo|undone|reverse|reversed|change|changed|keep|cancel) (|ANY) (|?)
  (I see|I understand|understood|got it|noted|interesting|good to know|makes sense)
  (yeah right|yeah yeah whatever|as if|just kidding|kidding|jk|joking|lol|haha|not)
  (?|🤔|🤷|😕|🙄)
polite: |
  (thanks|thank you|thx|ty|cheers|many thanks|ta) (|so much|very much|a lot|a bunch|a million|again|in advance|kindly)
  (thanks|thank you) (|so much|very much) for (that|this|the help|your help|helping|asking|checking|confirming|everything|your time|the information|the info|your assistance)
  (I appreciate it|I appreciate that|I appreciate your help|I appreciate the help|you're a lifesaver|you're a star|much appreciated|appreciate it|I'd appreciate it|I would appreciate that|that's kind of you|you've been helpful|you're the best)
  (please|pls|plz|kindly)
  (to me|for me|with me|by me|for us|to us)
  (bye|goodbye|bye bye|see you|have a nice day|have a good day|good night)
  (hi|hello|hey|sir|madam|ma'am|mate|buddy|friend|dear|man)
  (oh|ah|well|whoa|god|gosh|omg|too|as well|um|uh|so|and|then|now|also|actually|honestly|really|again|anyway|wow|yay)
  (sorry|I'm sorry|sorry about that|sorry for the trouble|sorry for SOME|sorry about SOME|unfortunately|I'm afraid|sadly)
  (no worries|don't worry|no hurry|no rush)
  (right away|right now|immediately|asap|as soon as possible|at once|straight away|quickly|for me|hurry|hurry up|quick|fast|today|as you said|as planned|as discussed)
  (I shall|I would|I am|I will|we do|we would|it is|it does|that is|that's all|that is all|you can|you may|you should)
  (~|😊|🙂|😀|😃|😁|🙏|❤|🎉|☺)
  (thanks|thank you) (|so much|very much) for SOME
  (that one|this one|that's why I'm here|I'm certain about it|nothing personal|no hard feelings|finally|at last)
  (to|for|at|on|in|with|from) (|the|my) ECHO
question: |
  (what|what's|where|where's|when|when's|who|who's|which|how|how's|whom|whose) ANY (|?)
  (what|where|when|which|how|who) (is|are|do|does|will|would|can) (the|their|your|my|it|they|I|we|you) ANY (|?)
  and (what|what's|where|where's|when|how|which|who|is|are|do|does|can) ANY (|?)
  how (much|many|long|far|soon|expensive|often) ANY (|?)
  what (kind|type|sort|time) ANY (|?)
  (from|at|to|in|on|by) (which|what|where) ANY (|?)
  (do|does|did) (they|you|it|the|this|that|I|we|he|she) ANY (|?)
  (is|are|was|am) (it|there|they|the|this|that|you|I|their|my|he|she) ANY (|?)
  (is|are|do|does) ANY ?
  (they|it|he|she) (have|has|serve|serves|offer|offers|do|also) ANY ?
  (will|would) (they|it|the|there|I|we|my) ANY (|?)
  (have|has) (you|they|it|my) ANY (|?)
  (can|could|may) (I|we|they|the) ANY (|?)
  (can|could|would|will) you (|please|also) (tell|give|provide|get|find|show|send|let|share|check|recommend|explain|look) (me|us|the|their|if|whether|out|up) ANY (|?)
  (|please) (tell|give|show|get|find|send) (me|us) (the|their|its|your|a|an|how|what|where|when|which|if|whether|about|more) ANY (|?)
  (|please) (provide|share|find out|check if|check whether|let me know) ANY (|?)
  (I'd|I would|I) (|also) (like|need|want) to know ANY (|?)
  (I'd|I would|I) (|also) (like|need|want) (their|its|the address|the phone|the contact) (|ANY)
  (I also|also I|I'd also|I would also|by the way|btw|one more thing|another question|while you're at it) (|ANY) (|?)
  (their|the|) (address|phone number|contact number|price) (|and the ANY|and their ANY|of the ANY|for the ANY) (|please|?)
  (I wonder|I was wondering|I'd like to ask|I'm curious) (if|whether|what|where|how|about) ANY
  (|please|can you|could you) (email|text|mail|message) me (a|the|an|my) SOME (|?)
  (I'll|I will|I'm going to) also (need|want) SOME
  (any|anything about|what of) (KNOWN|idea ANY|chance ANY) ?
want: |
  (I|we) (|do|still|really) (want|need|like|love) (it|that|this|them|one|the ECHO|that ECHO|my ECHO|this ECHO) (|now|right now)
  (I'd like|I would like|I want|I need|we'd like|we would like|we need|we want|I'll take|I'll have|I would love|I'd love|I do want|I will need|I'll need) (it|one|a KNOWN|an KNOWN|the KNOWN|some KNOWN|VALUE|VALUE KNOWN|KNOWN)
  (I'd like|I would like|I want|I need|we'd like|we would like|we need|we want|I wish|I would love|I'd love|I do want|I'm ready|I am ready|I'd like you|I want you|I need you) to (book|reserve|buy|purchase|order|make|get|schedule|have|take|rent|pay|send|place|set up|visit|go|try|play|watch|hear|see|eat|dine|stay|attend|confirm|VERB) (|it|that|them|one|a KNOWN|an KNOWN|the KNOWN|that KNOWN|this KNOWN|some KNOWN|my KNOWN|VALUE|VALUE KNOWN|KNOWN|a VERB|the VERB)
  (|please|you can|let's|go ahead and|help me|can you|could you) (book|reserve|buy|purchase|order|make|get|schedule|rent|send|ship|place|set up|confirm|add|process|submit|complete|play|start|pay|transfer|finalize|arrange) (a KNOWN|the KNOWN|an KNOWN|that KNOWN|this KNOWN|some KNOWN|my KNOWN|one|VALUE|VALUE KNOWN|KNOWN|the ECHO|my ECHO) (|?)
  (|please|can you|could you) (book|reserve|get|make|buy|order) (me|us) (a KNOWN|an KNOWN|the KNOWN|one|VALUE KNOWN|KNOWN) (|?)
  (|please|you can|go ahead and) (send|ship|deliver|make|start|place|add|process|submit|complete|transfer|rent|set up|arrange) (it|that|this|them)
  (can you|could you|would you|will you) (|please|help me) (book|reserve|buy|order|schedule|play|send|do|make) (it|that|them|a KNOWN|the KNOWN|KNOWN|a reservation|the reservation) (|?)
  (|please|can you|let's|I want to|I'd like to|I would like to|I need to) (book|reserve|make|confirm|get) (|a|an|the|my|that) (booking|reservation|appointment|purchase|payment|order|reservations) (|?)
  (|please) (book|reserve|buy|purchase)
  (|please|can you|could you|I want to|I'd like to|I would like to|I need to) VERB (the|my|a|an|some) KNOWN (|?)
  VALUE
  (for|at) (the|that|this|a|my) KNOWN (|?)
  (|I'd like it|I want it|I need it|it's|it is) (for|at|on) (that day|that time|the same time|then|it|that)
  (it|that|this) (|would|will) (be|help|helps) (|very|really|a lot|so) (|helpful|useful|appreciated)
  (|please|let's) (continue|carry on|proceed|go on|go ahead) with (the|my|that) (ECHO|KNOWN)
  (|it's|it is|it will be|that's|make it|we are|there are|there will be) (for|at|on) (|the|about|around) VALUE (|KNOWN|people|person|persons|of us|o'clock|pm|am) (|?)
  (we are|there are|there will be|just) VALUE (|people|person|of us|KNOWN)
  VALUE (people|person|KNOWN)
  (for|with) (me|us|myself|them) (|?)
  (there|at that KNOWN|at this KNOWN|for that KNOWN|at the KNOWN) (|?)
  (for|at) VALUE in the (morning|afternoon|evening) (|?)
  (I can't wait|can't wait|I'm looking forward to it|looking forward to it|I'm excited|the sooner the better|it's urgent|sign me up)
  (|please) VERB (VALUE|ECHO) (to ECHO|to the ECHO|for ECHO|from ECHO)
  (|the|that) (ECHO|VALUE|time|date|day) works
  (|the|that) (ECHO|VALUE|time|date|day) (is|works|sounds) (fine|good|great|perfect|right|correct|the one)
  (I'm|I am|we're|we are) (really|so|) (looking forward|excited|hungry|starving|in a hurry|ready) (|to SOME|about SOME)
  (it's|it is|this is) (a|my|our|for my|for our|for a) (gift|present|birthday|anniversary|special occasion|favorite|favourite) (|SOME)
  (can't wait|I can't wait) (to|for) SOME
  (for|at|on) (that|this|the same) (place|restaurant|one|location|time|date|day)
  (I'd like|I would like|I want|I need) (it|that) (booked|reserved|done|confirmed|scheduled|ordered|sent)
  (I need|I want|I'd like) (it|them|one) for (a|my|our|the) SOME
unwant: |
  (I|we|I just|I really) (don't|do not|no longer|won't|didn't) (want|need|use|like) (it|that|this|them|one|any|the ECHO|my ECHO|this ECHO|that ECHO|a ECHO|ECHO) (|anymore|any more|any longer|after all|at all)
  (I|we) (don't|do not|no longer) (need|want) (it|them) (|anymore)
  (it's|it is|they're|they are) (no longer|not) (needed|required|wanted|useful|in use) (|anymore)
  (no need|there's no need|there is no need|you don't need|you don't have) to (send|ship|deliver|keep|renew|hold) (|it|them|anything)
  (don't|do not) (send|ship|deliver|renew) (it|them)
  (|please|just) (cancel|delete|remove|close|end|block|disable|deactivate|terminate|scrap|bin|kill|get rid of|call off) (it|that|them|the ECHO|my ECHO|everything)
  (stop|drop) (the|my) ECHO
  (|I|we) (ordered|booked|bought|made|did|placed|sent|chose|picked|opened|clicked|KNOWN) (it|that|them|this) (by mistake|by accident|accidentally|twice|in error)
  (I|we) (ordered|booked|bought|chose|picked|got|selected|entered) the wrong ANY
  (it|that|this) (was|is) (a mistake|an accident|an error|a duplicate|the wrong ANY|too expensive|too slow|taking too long|useless)
  (I|we) made a mistake
  (it's|that's) (a duplicate|the wrong ANY|taking too long)
  (I|we|I've|we've) (found|got|bought|have) (another|a better|a cheaper|a new|it cheaper|one elsewhere|it elsewhere|one already) (|ANY)
  (I|we) (can't|cannot|won't|won't be able to) (make it|come|attend|go|be there|afford it) (|anymore|that day|after all)
  (something came up|my plans changed|my plans have changed|plans changed|I'm sick|I am sick|I'm ill|I'm moving|I am moving|I'm leaving|I'm away|I've had enough|I'm done with it)
  (I|I've|I have) lost (it|them|my ECHO|the ECHO)
  (it|my ECHO|the ECHO) (was|got|has been|is) (stolen|lost|hacked|broken)
  (I want|I'd like|I would like|give me|just give me) (a refund|my money back)
  (|please) refund (me|it|my money)
  (because|since) SOME
  (I'm|I am|we're|we are|I'll be|I will be) (moving|relocating|leaving|switching|travelling|traveling|away|abroad|out of town|ill|sick|broke|retiring) (|SOME)
  (I|we|I've|we've|I have) (|just|already) (moved|relocated|switched|left|quit|lost|misplaced|found|bought|replaced|finished|double booked|misclicked) (|SOME)
  (found|got|bought) (a better|a cheaper|another|it cheaper|one cheaper) (|SOME)
  (|I|I just|we) (never|hardly|rarely|barely|don't|do not|no longer) (use|go|watch|read|visit|wear|drink) (|it|them|there) (|anymore|enough|much)
  (|I|we) (can't|cannot|can no longer) afford (|it|them|this) (|anymore|right now|at the moment)
  (it|my ECHO|the ECHO|my wallet|my bag|my phone) (was|got|has been) (stolen|lost|hacked|compromised|taken) (|SOME)
  (someone|somebody) (stole|took|hacked|is using|used) SOME
  (it's|it is|it was|they're|they are|) (|just|way|far) too (expensive|pricey|costly|slow|far|many|much|annoying|big|small) (|for me)
  (it|they) (cost|costs|takes|take|took) (too much|too long|forever|a fortune)
  (I|we) (don't|do not) want (any more|more|any) KNOWN
  (I'm|I am) (fed up|tired of it|sick of it|not happy with it|unhappy with it|not satisfied)
commit: |
  (|please|let's|go ahead and|you can|just) (book|reserve|buy|purchase|pay|play|schedule|order|charge|get) (it|them|that|this)
  (|please|let's|go ahead and|you can) (make|confirm|finalize|complete) (the|that|this) (reservation|booking|purchase|payment|appointment)
  (I'll|I will|we'll|we will) take (it|them|that)
