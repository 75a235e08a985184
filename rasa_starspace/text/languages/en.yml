negations: >
  not, never, don't, didn't, doesn't, isn't, aren't, wasn't, weren't, ain't, shouldn't, mustn't,
  needn't, wouldn't, won't, haven't, hasn't, can't, cannot, couldn't, do not, did not, does not, no
  longer, no need, no need to, no need for, no more, no way, nothing, nobody, no one, none of,
  neither, is no, are no, was no, were no, there's no, have no, has no, no circumstances, no means,
  no point, hate for, refuse to, refrain from, ^avoid, please avoid, *ed against, hold off, mind
  about, instead of (*ing), rather than, without (*ing)
wishes: >
  want, want to keep, wanna, wish, rather, prefer, decided, I need, I'd like, I would like, should
  not, shouldn't, must not, mustn't, please don't, please do not, pls don't, no need, don't, do not,
  ^never, please never, you not, not to, not like to, never asked, never wanted, never requested,
  never said, never told, never meant, *n't ask, not ask*, *n't request, not request*, *n't say, not
  say*, *n't mean, not mean, intend*, intention, not planning, not trying, not going to, not
  looking, not interested, reason to, make sure, no circumstances, no means, refuse to, hold off,
  mind about, instead of, without, ^don't let, ^do not let, don't you dare, think I, know if I want,
  sure I, sure that I
complaints: >
  can't, cannot, couldn't, can not, could not, not able, have not, has not, had not, haven't,
  hasn't, I've not, it won't, it will not, it wouldn't, it doesn't, it does not, it didn't, it did
  not, it is not *ing, it's not *ing, it isn't *ing,
  work*, let, letting, allow*, accept*, go through, going through, have never, has never, I've
  never, supposed, shouldn't have, should not have, unless, know, understand, remember, recall,
  recogni*, see, seeing, find, receive*, receiving, arrive*, got, get, getting, not have, don't
  have, didn't have, no longer have, sure, want someone, want somebody, want anyone, want anybody,
  yet, still, why, how, who, what, where, when, which, if, whether, if * don't, if * do not, when *
  don't, when * do not, why don't, still don't, still do not, don't forget, do not forget, *n't
  mind, not mind, the *s do not, my *s don't, my *s do not, the *s don't, they don't, they do not,
  don't you, do you not, aren't you, are you not, didn't you, won't you, isn't it, is it not, isn't
  there, aren't there, is there not, refunded, charged, credited, delivered, no internet, no signal,
  no connection, no access, no service, no sound, no power, no reply, no answer, no idea, not paid,
  wasn't paid, not sent, wasn't sent, not told, wasn't told, wasn't notified, expect*, be there, be
  here, didn't make, did not make, never made, authori*, not given, wasn't given
retractions: >
  ^no, ^don't, ^do not, no don't, please don't, actually don't, actually no, wait no, no wait,
  better not, maybe not, rather not, not anymore, decided not to, don't want to, do not want to,
  don't do it, don't do that, never mind, nevermind, scratch that, forget it, forget that, ignore
  that, disregard that, take that back, just kidding, on second thought*, don't bother
reports: >
  is, are, was, were, has, had, been, got, keeps, it's, there's, ^i, ^i'm, ^i've, ^my, ^the, ^it,
  ^you, ^some*
contrasts: >
  instead of (*ing), rather than, without (*ing)
preambles: >
  appreciate it if, appreciate if, would appreciate it if, I'd appreciate it if, would appreciate,
  I'd appreciate, would * appreciate, I'd * appreciate, grateful if, grateful for (a), thankful if,
  appreciated if, hope you can, hope you could, hope you will, hoping you can, hoping you could,
  trust you can, trust you will, let me know if
reversals: >
  cancel, cancelling, canceling, undo, revert, reverse, revoke, retract, take back, withdraw (my),
  reinstate, restore, scrap, quit (*), ^end (*), end (my), drop (my), drop (the), ^stop (*), stop
  (*ing), stop (my), stop (the), stop (this), stop (that), stop (all), stop (it), abort, halt, call
  off, discontinue, terminate, delete, remove, lift, disable, deactivate, turn off, switch off, get
  rid of
opposites:
  - re- / un-, de-, dis-, non-
  - >
    start, restart, resume, keep, restore, reinstate, renew, enable, activate, reactivate,
    subscribe, resubscribe, register, enrol, enroll, join, sign up, sign * up, opt in, opt * in, set
    up, book, rebook, schedule, reserve, create, add, install, open (a), open (an), reopen, unblock,
    unfreeze, unmute, unpause, turn on, turn * on, turn * * on, turn * * * on, switch on, switch *
    on, switch * * on, switch * * * on / stop, quit, scrap, turned off, switched off, pause,
    suspend, cancel*, terminate, discontinue, disable, deactivate, unsubscribe, opt out, opt * out,
    delete, deletion, erase, remove, removal, uninstall, rid, close (my), close (the), close (this),
    closure, block, blocking, freeze, mute, silence, ^* off, ^* *s off, turn off, turn * off, turn *
    * off, turn * * * off, switch off, switch * off, switch * * off, switch * * * off, take me off,
    shut off, shut down, call off
  - lock, locking, block, blocking, freeze, freezing / unlock*, unblock*, unfreez*
  - close (the), shut, lock (the) / open (the)
  - >
    increase, increasing, raise, boost, upgrade, higher, bigger, larger, louder, brighter, warmer,
    hotter, faster, turn up, turn * up, turn * * up, turn * * * up / decrease, decreasing, reduce,
    lower, downgrade, smaller, quieter, dim, dimmer, cooler, colder, slower, fewer, less, turn down,
    turn * down, turn * * down, turn * * * down, bring down, bring * down, bring * * down, bring * *
    * down
  - deposit, depositing, pay in / withdraw*, take out
  - buy, buying / sell my, selling my
  - accept, approve, confirm / reject, decline, deny, refuse
  - log in, login, sign in / log out, logout, log * out, sign out, sign * out
  - check in / check out
  - show, unhide / hide
  - connect, pair / disconnect, unpair
  - arm / disarm
  - sooner, bring * forward / postpone, push * back
  - lost, lose, missing, stolen / found
stops: >
  stop*, cancel*, unsubscrib*, delet*, remov*, clos*, end, ending, ended, terminat*, quit*, disabl*,
  deactivat*, off, block*, prevent*, hid*, avoid*, drop*, opt out, rid, paus*, suspend*, freez*,
  lock, eras*, revok*, discontinu*
yes: yes, yeah, yep
no: no, nope, nah
openings: >
  hi, hello, hey, hiya, heya, howdy, hullo, yo, greet*, dear, hi there, hello there, hey there,
  good morning, good afternoon, good evening, good day, excuse me, pardon me, forgive me,
  sorry, apologies, apologi*, sorry to bother you, sorry to trouble you, sorry to disturb you,
  hope you are well, hope you're well, hope you are doing well, hope you're doing well,
  hope all is well, quick question, hate to bother you, please excuse, please forgive
closings: >
  thank*, thank you, thx, ty, tia, many thanks, cheers, appreciate*, I appreciate, I would appreciate,
  I'd appreciate, I really appreciate, much appreciated, much obliged, grateful, bye, goodbye,
  good bye, bye bye, farewell, see you, take care, regards, kind regards, best regards,
  warm regards, best wishes, all the best, sincerely, yours, have a good, have a nice, have a great,
  have a lovely, have a wonderful, look forward, looking forward, I look forward,
  speak soon, talk soon
pleasantries: >
  thank* for, thank* * for, thank you * much for, sorry for, sorry * for, sorry to, sorry if, sorry
  about, apologi* for, apologi* if, apologi* in advance, forgive, pardon, excuse my, excuse the,
  hope you*, hope this, hope that, hope all, hope everything, hope I, hope it*, trust you*, trust
  this, trust all, appreciate, appreciated, grateful, gratitude, thankful, wishing you, wish you,
  enjoy your, enjoy the rest, look* forward, greetings, bother you, trouble you, disturb you,
  nuisance, you are busy, you're busy, your time, no rush, no hurry, get a chance, a spare, lend me
  a hand, owe you, means a lot, bless you, keep up the, stay safe, stay well, how are you, to meet
  you, let me know if, you are * busy, you're * busy, must be busy, must be * busy, busy time, happy
  holidays, happy new year, merry christmas, my english, first language, you're a star, lifesaver
fillers: >
  a, an, the, i, i'm, i'd, i've, i'll, me, my, we, we're, we'd, us, our, you, you're, you've, you'd,
  your, it, it's, this, that, that's, these, there, there's, here, all, any, anything, everything,
  some, something, someone, everyone, everybody, one, am, is, are, was, were, be, been, being, do,
  does, did, doing, have, has, had, having, can, could, would, will, may, might, to, for, of, in,
  on, at, with, from, about, as, by, up, out, and, so, if, too, very, really, just, quite, truly,
  greatly, much, many, most, lot, lots, ton, tons, bunch, million, heaps, ever, again, also,
  always, anymore, longer, already, once, indeed, actually, honestly, oh, ah, um, well, ok, okay, alright, anyway,
  please, pls, plz, kindly, kind, good, great, nice, fine, lovely, wonderful, pleasant, perfect,
  awesome, excellent, brilliant, cool, happy, best, warm, terribly, awfully, morning, afternoon,
  evening, night, day, week, weekend, today, now, soon, later, rest, ahead, advance, time, moment,
  minute, second, hope, hoping, hopefully, trust, wishing, wonder, wondering, wondered, wanted,
  like, need, finds, going, enjoy, enjoying, keeping, treating, taking, reading, looking into,
  getting back, hear, hearing, reply, response, answer, message, help, helping, helpful, assist,
  assistance, support, advice, attention, patience, effort, efforts, kindness, consideration,
  understanding, bother, bothering, trouble, troubling, disturb, disturbing, interrupt,
  interrupting, interruption, inconvenience, hassle, ask, asking, say, question, query, favour,
  favor, quick, small, little, silly, thing, matter, sir, madam, team, folks, guys, mate, friend,
  buddy, bot, special, huge, big, pleasure, enjoyed, talk, talking, chat, chatting, speak, speaking
conjunctions: >
  but, however, because, and (i), and (i'd), and (i'm), and (want), and (need), and (would), and
  (please), and (now), so (i), so (i'd), so (please), so (* me), so (* my), so (can)
numbers: >
  zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen,
  fourteen, fifteen, sixteen, seventeen, eighteen, nineteen, twenty, thirty, forty, fifty, sixty,
  seventy, eighty, ninety, hundred, thousand
hesitations: >
  um, umm, uh, er, erm, hm, hmm, oh, ah, eh, huh, lol, haha, wow, idk, ok,
  okay, sure, well, maybe, actually, wait, nevermind, btw, asap, please, pls, plz, wtf, restart, abort,
  exit, skip, one moment, one sec, one second, one minute, hold on, hang on
days: >
  today, tonight, tomorrow, yesterday, monday, tuesday, wednesday, thursday, friday, saturday,
  sunday
months: >
  january, february, march, april, may, june, july, august, september, october, november, december,
  jan, feb, apr, jun, jul, aug, sep, sept, oct, nov, dec
questions: >
  how, what, what's, when, when's, where, where's, why, who, who's, which, ^is, ^are, ^was, ^does,
  ^did, ^has, ^will, ^should, ^would, ^could, ^can, ^may, ^any, do you, do they, do I, do we,
  do these, do those, can I, can you, will I, will it, have you
references: >
  it, its, they, them, their, that, that's, this, these, those, one, ones, he, she, him, his, her,
  other, others, else, another, the same
impersonals: >
  it possible, it is possible, it's possible, time is it, day is it, is it ok, is it okay, is it
  true, is it going to, how is it going, how's it going, is this a, so that, such that, way that,
  know that, think that, heard that, see that, noticed that, this morning, this afternoon, this
  evening, this week*, this month, this year, no one
links: >
  what about, how about, ^and, ^but, ^so, ^or, ^then, ^also, ^no, ^ok, ^okay, ^really, ^wow,
  I meant, you mentioned, you said, tell me more, same for, and for
additions: and, also, plus, as well as, by the way, btw
first: first, 1st, one, top, former, first one, 1st one, top one
second: second, 2nd, two, second one, 2nd one
third: third, 3rd, three, third one, 3rd one
last: last, bottom, latter, last one, bottom one
choosing: >
  the, number, option, choice, please, pls, thanks, thank you, yes, yeah, ok, okay, I mean, I meant,
  I want, I'd like, I choose, I'll take, it's, it is
