version: "3.1"

# Each value is annotated without its particle.
nlu:
  - intent: greet
    examples: |
      - 안녕하세요
      - 안녕
      - 여보세요
      - 반갑습니다
      - 안녕하세요 문의 좀 드릴게요

  - intent: thanks
    examples: |
      - 감사합니다
      - 고마워요
      - 정말 고맙습니다
      - 수고하세요

  - intent: affirm
    examples: |
      - 네
      - 예
      - 응
      - 네 맞아요
      - 좋아요
      - 그렇게 해 주세요

  - intent: deny
    examples: |
      - 아니요
      - 아뇨
      - 아니 됐어요
      - 안 할래요
      - 그만할게요
      - 취소해 주세요

  - intent: book_table
    examples: |
      - 예약할게요
      - 예약하고 싶어요
      - 자리 예약 부탁드립니다
      - 테이블 하나 잡아 주세요
      - 식사 예약 가능한가요
      - [강남](branch)점 예약해 주세요
      - [홍대](branch)에서 저녁 먹으려는데 예약할 수 있나요
      - [내일](day) [잠실](branch) 지점에 자리 있나요
      - [금요일](day)에 [4명](guests) 예약하고 싶어요
      - [토요일](day) [저녁 7시](time)로 예약해 줘
      - [판교](branch)로 [오늘](day) [12시](time)에 [두 명](guests) 갈게요
      - [김민준](name) 이름으로 [3명](guests)이요 예약 부탁해요

  - intent: inform
    examples: |
      - [강남](branch)
      - [해운대](branch)요
      - [잠실](branch)점으로 할게요
      - [홍대](branch)가 좋겠어요
      - [내일](day)
      - [수요일](day)이요
      - [다음 주 월요일](day)에 갈게요
      - [3월 14일](day)로 해 주세요
      - [6시](time)
      - [오후 1시](time)요
      - [7시 반](time)에 갈게요
      - [여섯 시](time)쯤이요
      - [2명](guests)
      - [5명](guests)입니다
      - [세 명](guests)이요
      - 모두 [여덟 명](guests)이에요
      - [이서연](name)
      - [박지훈](name)입니다
      - [최수아](name)예요
      - 제 이름은 [정하늘](name)이에요
      - [한도윤](name)으로 해 주세요

  - lookup: branch
    examples: |
      - 강남
      - 홍대
      - 잠실
      - 판교
      - 해운대
