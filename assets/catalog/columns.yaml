# The English headers and cell words of product exports, Shopify's among them. Each language adds its own in
# languages/CODE/columns.yaml. Case, width, spaces and hyphens do not matter.
#
#   headers      by field, the preferred header first; docs/catalog.md says what each field means
#   words        what a stock or status cell can say, and the words that go with a total, a price or a size
#   currencies   marks on a price or in its header
#   multipliers  number words inside a price

headers:
  id: [handle, url handle, product id, item id, id, product code, item code, style code, code, product no,
       product number, item no, item number]
  sku: [variant sku, sku]
  name: [name, product name, item name, title, product title, product, item]
  category: [product category, google product category, category, categories, subcategory, product type, type]
  gender: [gender, sex, google shopping / gender, target gender]
  colour: [colour, color, colours, colors, colour name, color name]
  size: [size, sizes]
  material: [material, materials, fabric, composition]
  description: [pattern, fit, sleeve, length, season, style, summary, short description, description,
                product description, body (html), details, tags]
  price: [price, variant price, selling price, unit price, retail price, regular price, list price,
          price krw, price jpy, price usd, price eur]
  sale_price: [sale price, discounted price]
  currency: [currency, currency code]
  stock: [stock, variant inventory qty, inventory quantity, inventory, stock quantity, quantity, qty,
          in stock, availability]
  status: [status, published, published on online store, available, active]
  hidden: [hidden]
  sold_out: [sold out, out of stock]
  tracker: [variant inventory tracker, inventory tracker]
  backorder: [variant inventory policy, continue selling when out of stock]
  picture: [variant image, variant image url, image src, product image url, image url, image link, image,
            images, picture, photo, thumbnail]
  link: [link, url, product url, product link, product page]
  options: [options, option, variant]
  option_name: [option1 name, option2 name, option3 name]
  option_value: [option1 value, option2 value, option3 value]

words:
  positive: ["1", "y", "yes", "t", "true", "o", "○", "◯", "〇", "◎", "✓", continue]
  negative: ["0", "n", "no", "f", "false", "x", "×", "✕", deny]
  available: [in stock, available, low stock, preorder, backorder, unlimited, "△"]
  unavailable: [sold out, out of stock, unavailable, discontinued, draft, archived, unlisted, inactive]
  total: [total, subtotal, grand total, sum]
  tax: [vat, tax]
  one_size: [f, free, free size, one size]
  size_unit: [inch]

currencies:
  KRW: [krw, "₩"]
  JPY: [jpy, "¥", yen]
  USD: [usd, "$"]
  EUR: [eur, "€"]
  GBP: [gbp, "£"]

multipliers: {}
