# Every language gets this file before its own. training/phrasebook.py explains the notation.
words:
  hour: 1|2|3|4|5|6|7|8|9|10|11|12
  minutes: 00|15|30|45|10|20|05|50
  day_number: 1|2|3|5|8|9|12|14|17|20|23|26|28|30
  phone: |
    0(20|141|7911) (946|555|123) (0018|4567|2290)|(415|212|030) (555|867) (0132|5309)|
    (555|867) (0199|4410)|0(7400|7812|1632) (123456|960771)|(010|415|212)-(555|2345)-(0132|6789)|
    +(44|49|1|82) (20|171|415) (5550123|79460018)|0(7400123456|1712345678)|0(1|6) (12|45) (34|67) (56|80) (78|09)
  email: |
    (jo|sam|info|m.rossi|kim88|d'arcy+news|lee_k|maria|david.b)@(gmail.com|mail.net|web.de|company.co.uk|naver.com|post.uni.ac.jp|orange.fr)

classes:
  given_name: |
    aaron|adam|ahmed|aisha|alex|ali|alice|amanda|amir|amy|ana|andrea|andrew|angela|ann|anna|anne|
    anthony|antonio|barbara|ben|bob|brian|carla|carlos|carmen|carol|charles|chris|claire|clara|
    daniel|david|diana|diego|elena|elizabeth|ella|emily|emma|eric|eva|fatima|felix|george|hannah|
    hans|harry|hassan|helen|henry|ivan|jack|james|jan|jane|jason|jean|jennifer|jessica|jim|joao|joe|
    john|jorge|jose|joseph|juan|julia|julie|karen|kate|kevin|laura|lena|leo|liam|linda|lisa|lucas|
    lucy|luis|luke|marco|maria|marie|martin|mary|matt|matthew|max|mei|mia|michael|michelle|miguel|
    mike|mohammed|nancy|nick|nina|noah|olga|oliver|olivia|omar|pablo|patrick|paul|pedro|peter|pierre|
    priya|rachel|rahul|raj|rebecca|richard|robert|ryan|sam|sara|sarah|simon|sofia|sophie|stefan|
    stephen|steve|susan|thomas|tim|tom|tony|wei|william|yuki|zoe
  surname: |
    adams|anderson|chen|clark|davis|dubois|evans|fernandez|garcia|gonzalez|harris|jackson|johnson|
    jones|khan|kim|kumar|lee|lewis|lopez|martinez|meyer|miller|moore|muller|murphy|nguyen|patel|
    perez|roberts|rodriguez|rossi|santos|schmidt|silva|singh|smith|tanaka|taylor|thompson|wang|
    williams|wilson
  particle: de|de la|del|da|di|du|dos|le|van|van der|van den|von|von der|al|el|bin|ben|ter|st

types:
  email:
    cue: '@'
    names: mail
    values: <email>
    non_answers: <email>
  phone:
    cue: (\d[ -]?){7}
    names: phone|mobile|contact
    values: <phone>
    non_answers: <phone>
  duration:
    names: duration|minutes|hours|length|period
  date:
    cue: \d/\d|\d-\d+-\d|\d\.\d+\.\d
    names: ^(date|day)$
    accepts: ordinal
    values: <day_number>/<hour>(|/2027|/28)
  time:
    cue: \d:\d\d
    names: ^time$
    accepts: number
    values: |
      <hour>
      <hour>
      <hour>:<minutes>
  person:
    cue: \b(<given_name>|<surname>)\b
    names: ^((first|last|full|sur|user|customer|guest|patient|passenger)_?)?name$
    values: |
      <given_name> (|<given_name>) <surname>
      <given_name> (|<given_name>) <particle> (<surname>|<given_name>)
  ordinal:
    cue: \d(st|nd|rd|th)\b
  number:
    accepts: code
    cue: ^(\W )?\d{1,4}([.,]\d+)*( 0)*( ?\p{L}+)?( \p{L}+)?$
    parts: \d.*
  code:
    cue: ^\S*\d\S*( \S*\d\S*)*$

frames:
  any: |
    {given}
  asked: |
    {given}
