labels:
  outer: 아우터
  top: 상의
  bottom: 하의
  shoes: 신발
  total: 합계
