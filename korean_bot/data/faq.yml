version: "3.1"

nlu:
  - intent: faq/hours
    examples: |
      - 영업시간이 어떻게 되나요
      - 몇 시에 문 열어요
      - 몇 시까지 하나요
      - 언제 문 닫아요
      - 쉬는 날이 있나요
      - [일요일](day)에도 영업하나요
      - [주말](day)에도 하나요

  - intent: faq/parking
    examples: |
      - 주차할 수 있나요
      - 주차장 있어요
      - 주차 가능한가요
      - 차는 어디에 세우나요
      - 주차비가 얼마예요
      - [강남](branch)점은 주차 되나요

  - intent: faq/menu
    examples: |
      - 메뉴가 뭐가 있어요
      - 어떤 음식을 파나요
      - 추천 메뉴 알려 주세요
      - 대표 메뉴 가격이 얼마예요
      - 뭐가 제일 맛있어요

  - intent: faq/vegetarian
    examples: |
      - 채식 메뉴 있나요
      - 비건도 먹을 수 있는 게 있어요
      - 고기 안 들어간 음식 있나요
      - 채식주의자인데 괜찮을까요

  - intent: faq/children
    examples: |
      - 아이를 데려가도 되나요
      - 아기 의자 있어요
      - 노키즈존인가요
      - 유모차 들어갈 수 있나요

  - intent: faq/takeaway
    examples: |
      - 포장 되나요
      - 배달도 하나요
      - 테이크아웃 가능해요
      - 음식을 싸 갈 수 있어요

responses:
  utter_faq/hours:
    - text: 모든 지점이 매일 오전 11시부터 밤 10시까지 영업해요.
  utter_faq/parking:
    - text: 모든 지점에 주차장이 있고, 식사하시면 두 시간 무료예요.
  utter_faq/menu:
    - text: 대표 메뉴는 갈비찜 정식(24,000원)과 산채비빔밥(13,000원)이에요.
  utter_faq/vegetarian:
    - text: 산채비빔밥과 두부전골은 고기 없이 만들어요.
  utter_faq/children:
    - text: 아이도 환영해요. 아기 의자가 있고 유모차도 들어올 수 있어요.
  utter_faq/takeaway:
    - text: 모든 메뉴를 포장해 드려요. 배달은 하지 않아요.
