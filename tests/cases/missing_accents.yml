# A message without its accents gets the intent of the accented one.
language: vi
nlu:
- intent: hoi_gia
  examples: |
    - giá bao nhiêu
    - cái này mấy tiền
    - cho hỏi giá sản phẩm
    - bán thế nào vậy
- intent: doi_tra
  examples: |
    - tôi muốn đổi hàng
    - trả lại được không
    - hàng bị lỗi muốn đổi
    - hoàn tiền giúp tôi
- intent: dia_chi
  examples: |
    - cửa hàng ở đâu
    - cho xin địa chỉ
    - đường đến tiệm
    - chỗ bạn ở quận mấy
- intent: gio_mo_cua
  examples: |
    - mấy giờ mở cửa
    - khi nào đóng cửa
    - chủ nhật có làm việc không
    - tối nay còn mở chứ
- intent: cam_on
  examples: |
    - cảm ơn
    - cảm ơn nhiều nhé
    - tốt quá
    - đội ơn bạn
- intent: dong_y
  examples: |
    - đồng ý
    - được
    - đúng rồi
    - ừ
expect:
- text: gia bao nhieu
  want: hoi_gia
- text: cai nay may tien
  want: hoi_gia
- text: toi muon doi hang
  want: doi_tra
- text: tra lai duoc khong
  want: doi_tra
- text: cua hang o dau
  want: dia_chi
- text: duong den tiem
  want: dia_chi
- text: khi nao dong cua
  want: gio_mo_cua
- text: toi nay con mo chu
  want: gio_mo_cua
- text: tot qua
  want: cam_on
- text: duoc
  want: dong_y
- text: dung roi
  want: dong_y
