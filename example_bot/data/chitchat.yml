# Small talk in English and Korean. Model-written.
version: "3.1"

nlu:
  - intent: chitchat/how_are_you
    examples: |
      - how are you?
      - how's it going
      - how are you doing today?
      - what's up
      - how is your day
      - are you doing well?
      - how do you feel
      - how have you been

  - intent: chitchat/name
    examples: |
      - what's your name?
      - who are you
      - what should I call you?
      - do you have a name
      - introduce yourself
      - tell me your name
      - what are you called

  - intent: chitchat/joke
    examples: |
      - tell me a joke
      - know any jokes?
      - say something funny
      - make me laugh
      - got a good pun?
      - I want to hear a joke
      - cheer me up with a joke

  - intent: chitchat/ko_greet
    examples: |
      - 안녕하세요
      - 안녕
      - 안녕하십니까
      - 반가워요
      - 만나서 반갑습니다
      - 좋은 아침이에요
      - 처음 뵙겠습니다

  - intent: chitchat/ko_thanks
    examples: |
      - 감사합니다
      - 고마워요
      - 고맙습니다
      - 정말 감사해요
      - 도와줘서 고마워
      - 친절한 답변 감사드립니다
      - 덕분에 해결했어요

  - intent: chitchat/ko_tired
    examples: |
      - 너무 피곤해요
      - 오늘 힘들었어
      - 피곤하다
      - 지쳤어요
      - 좀 쉬고 싶어요
      - 일이 많아서 힘들어요
      - 졸리고 피곤해

  - intent: chitchat/ko_name
    examples: |
      - 이름이 뭐예요?
      - 너는 누구야
      - 누구세요?
      - 이름 알려줘
      - 뭐라고 부르면 돼요?
      - 자기소개 해 주세요
      - 네 이름은 뭐니

responses:
  utter_chitchat/how_are_you:
    - text: Freshly brewed, thanks for asking!
  utter_chitchat/name:
    - text: I'm Gam, which is Korean for persimmon.
  utter_chitchat/joke:
    - text: Why was the tea shop so expensive? Its prices were steep.
  utter_chitchat/ko_greet:
    - text: 안녕하세요! 퍼시먼 티에 오신 것을 환영합니다.
  utter_chitchat/ko_thanks:
    - text: 천만에요. 도움이 되어 기뻐요.
  utter_chitchat/ko_tired:
    - text: 고생 많으셨어요. 따뜻한 차 한 잔 하면서 쉬세요.
  utter_chitchat/ko_name:
    - text: 제 이름은 감이에요. 찻집 일을 돕는 챗봇이랍니다.
