# Things that move or act. Names that also give a region or a sector (Nikkei, 油价) are listed under that tag.
# A name with a question mark is a loose one: it is the subject only when it stands alone, so "loan growth" is not growth.
#   when:    the tags for each kind of predicate; an empty value takes the predicate and gives nothing
#   force:   what a statement about it is worth, if not 1: less for a sector, or a neighbour of the whole economy
#   forces:  the same, for one kind of predicate
#   levels:  the measure in thresholds.yaml for a figure that is a level, in the listed `units` (by default % or none)
#   moves:   the measure for a change in percent
#   yearly:  its figure is a change on the year before, so "rose 2%" gives a level
#   like:    another subject, whose rules apply where this one has none
#   as_rate: the subject that is meant when the figure is a rate, or a move in basis points

stocks:
  words: stocks, equities, equity?, stock market, equity market, share prices, stock prices, market?, index?,
    stock index, risk assets, everything?, bourse, the tape?, the averages?, global (stocks|equities|markets),
    world (stocks|markets), MSCI World, prices for stocks, (equity|stock|share) (price|prices|market|) (index|indexes),
    (broad|major) (index|indexes), equity (prices|markets|values), stock market prices, big board,
    equity (wealth|valuations), stock market wealth, eqs, mkt?, stonks, shares?, stks,
    股市, 股票, 大盘, 股指, 指数?, 市场?, 行情?, 风险资产, 权益, 盘面, 外围, 个股?, 期指, 股指期货, 各大指数, 三大指数,
    全A, 主板, 股票指数, 股票市场, 股价指数, 股票价格, 综合指数, 成份指数, 权益市场, 工业平均指数, 工业指数
  when:
    up: rally
    surge: rally, melt_up
    bull: bull_market
    record: record_highs
    low: ""
    rebound: rebound
    down: sell_off
    correct: sell_off
    plunge: sell_off, market_crash
    grind_down: bear_market
    trouble: sell_off
    flat: range_bound
    cool: ""
  moves: stock_move
share:
  force: 0.35
  words: ADRs, (my|your|our|her|his|their|client) (account|portfolio)?, portfolio?,
    股价?, 组合?, (客户|我的|他的|她的)(账户|持仓|基金)?
  when: {up: rally, down: sell_off, correct: sell_off, strong: "", weak: "", shrink: "", flat: "", cool: ""}
  moves: share_move
sector:
  like: share
  words: sector?, names?, industry?,
    板块, 行业?, 赛道?
  when: {record: record_highs, rebound: rebound, bull: bull_market, grind_down: bear_market, crack_down: regulatory_crackdown}
  moves: sector_move
banks:
  forces: {up: 0.35, down: 0.35}
  when:
    up: rally
    down: sell_off
    plunge: sell_off, bank_stress
    trouble: bank_stress
    fail: bank_failure
    weak: bank_stress
    strong: ""
    tight: credit_crunch
    freeze: ""
    loose: easy_credit
    raise: ""
    default: bank_stress
    saved: bank_stress, bailout
  moves: bank_move
developers:
  forces: {up: 0.4}
  when:
    up: rally
    down: housing_slump
    plunge: developer_distress
    trouble: developer_distress
    fail: developer_distress, defaults
    default: developer_distress, defaults
funds:
  words: hedge fund, fund?, family office, quant fund, macro fund,
    对冲基金, 私募, 基金?, 公募, 新基金, 新发基金, 产品净值, 量化产品
  when: {fail: fund_blowup, trouble: fund_blowup, freeze: fund_blowup, zero: fund_blowup, saved: "fund_blowup, bailout", snapped_up: fund_inflows, flow_in: "", flow_out: ""}
brokers:
  like: sector
  when: {fail: "bank_failure, financial_crisis"}
companies:
  words: companies?, firms?, corporates, borrowers, issuers, businesses?,
    企业?, 民企, 中小企业, 发行人, 老板们?
  when: {fail: defaults, default: defaults, trouble: ""}
safe_products:
  words: (principal protected|guaranteed) (products|notes)
  when:
    down: shadow_banking, broken_guarantee
    trouble: shadow_banking, broken_guarantee
    default: shadow_banking, broken_guarantee, defaults
    fail: shadow_banking, broken_guarantee, defaults
withdrawals:
  words: withdrawals?, redemptions?,
    提现?, 提款?, 取款?, 提币, 兑付
  when: {freeze: bank_run, shut: bank_run, pause: bank_run, up: redemptions}
margin_rules:
  words: margin (requirements|rules), initial margin, stamp (duty|tax), (trading|transaction) tax,
    保证金, 保证金比例, 融资保证金比例, 印花税, 交易税, 交易手续费
  when: {raise: market_cooling, up: market_cooling, tight: market_cooling, cut: official_support, down: official_support}
valuations:
  words: valuations, multiples?, PE, P/E, PE ratio, P/E ratio, price to earnings, forward PE, price to (book|sales),
    P/B, PB, P/S, earnings multiple, Buffett indicator,
    估值, 市盈率, 市净率, 市销率
  when:
    up: rerating
    surge: high_valuation
    high: high_valuation
    down: valuation_reset
    narrow: valuation_reset
    low: low_valuation
    flat: fair_valuation
  units: x, plain
  levels: price_to_earnings
cape:
  like: valuations
  words: CAPE?, Shiller PE, 席勒市盈率
  levels: cape
turnover:
  words: turnover?, volume?, trading volume, 成交, 成交量, 成交额, 交易量, 量能, 换手率, 交投
  when: {up: heavy_turnover, high: heavy_turnover, narrow: thin_turnover, down: thin_turnover, low: thin_turnover, freeze: thin_turnover}
volatility:
  words: volatility?, vol?, VIX, implied vol, fear (index|gauge), swings?, VVIX, VSTOXX, vols, realised vol,
    realized vol,
    波动率, 波动?, 恐慌指数, 隐波, 隐含波动率
  when: {up: volatility_spike, high: volatility_spike, widen: volatility_spike, down: low_volatility, low: low_volatility}
  levels: volatility
  moves: volatility_move
margin:
  words: margin (debt|loans|lending|financing|balances),
    两融, 两融余额, 融资余额, 融资盘, 配资, 场外配资, 融资买入, 杠杆资金, 孖展
  when: {up: margin_debt, high: margin_debt, down: "margin_debt, forced_selling", low: "", flat: "", steady: ""}
ipos:
  words: IPOs, new listings, new issues?, 新股, IPO
  when: {up: ipo_boom, high: ipo_boom, down: "", pause: official_support}

bonds:
  when:
    up: yields_falling
    down: yields_rising
    correct: yields_rising
    cool: ""
    plunge: yields_rising, bond_rout
    grind_down: yields_rising, bond_rout
    default: defaults
    flow_in: ""
    flow_out: yields_rising
    widen: yields_rising
    underwater: duration_mismatch
    shrink: zero_rates
  as_rate: yields
risky_bonds:
  words: credit markets, commercial paper, HY, HYG, JNK, junk?, IG, investment grade, leveraged loans, CLOs, AT1s,
    CoCos, ABX, (HY|junk|high yield|corporate|property|developer|EM) (dollar|) (bonds|debt|credit|paper), convertibles?,
    (煤炭|地产|民企|弱资质|低评级|产业|二永|永续)债, 中资美元债, 地产美元债, 弱券, 二永, 短融, 超短融, 可转债, 转债
  when: {up: "", widen: spreads_widening, down: spreads_widening, trouble: spreads_widening, freeze: credit_crunch, default: defaults, fail: defaults}
yields:
  words: yields, (10|30|2|ten|two|thirty) year (yield|rate|Treasury|Treasury yield), the (10|30|ten) year,
    (10|30) (y|yr), long (end|rates), real (yields|rates), market rates, tens, twos, fives, thirties,
    (2|5|7|two|five|seven) (y|yr), (5|five|7|seven) year (yield|rate), the (2|two) year, front end, term premium,
    (ten|10|thirty|30) year?, (longer|long|intermediate) term (interest rates|rates|yields),
    (market|bond) interest rates, Treasury (rates|coupon yields), (10|2|5|30) s, 10s, UST10, (ten|10) yr yield, ylds,
    (10y|2y|30y) yld, sovereign (bond|) yields,
    收益率, 长端利率, 长端, 市场利率, 实际利率, (十|10|三十|30)年期, (十|10)年(期|)(国债|美债)(收益率|利率),
    (十年|10年|30年|三十年)(期|)(利率|收益率), 长债利率, 长债收益率, 国债收益率, 国债收益率曲线, 国债利率, 债券收益率,
    长期利率, 发行利率?
  when:
    up: yields_rising
    surge: yields_rising, bond_rout
    record: yields_rising
    widen: yields_rising
    high: yields_rising
    strong: ""
    down: yields_falling
    low: yields_falling
    zero: zero_rates
    shrink: zero_rates
  units: "%"
curve:
  words: curve?, yield curve,
    收益率曲线
  when: {shrink: inverted_curve, flat: inverted_curve, up: "", down: "", high: ""}
auctions:
  words: auctions?, (bond|Treasury|gilt|debt) (auction|sale),
    国债(拍卖|招标), 美债拍卖
  when: {weak: "fiscal_deficit, yields_rising", fail: "fiscal_deficit, yields_rising", flop: "fiscal_deficit, yields_rising"}
ratings:
  words: (credit|sovereign) rating, AAA, triple A,
    主权评级, 信用评级, 评级展望
  when: {cut: rating_downgrade, down: rating_downgrade, trouble: rating_downgrade}
policy_rate:
  words: (policy|base|benchmark|key|bank|discount|funds|cash|refinancing|official) (interest|) rate, LPR, MLF,
    target range, primary credit rate, (target|intended) (for|) (federal funds|funds) rate,
    政策利率, 基准利率, 存贷款(基准|)利率, (存款|贷款)基准利率, 利率目标, 目标利率, 利率目标区间, 再融资(操作|)利率,
    贴现率, (逆回购|中期借贷便利|MLF)(操作|中标|)利率, 存款便利利率, 官方利率, 现金利率, 再贴现利率, 再贷款利率
  when:
    raise: rate_hikes
    cut: rate_cuts
    keep: rate_pause
    up: rate_hikes
    surge: rate_hikes
    high: higher_for_longer
    down: rate_cuts
    cool: rate_pause
    low: ""
    zero: zero_rates
    shrink: zero_rates
    pause: rate_pause
    flat: rate_pause
  units: "%"
  levels: policy_rate
# Rates that are raised or cut are the central bank's, and those that rise or fall are the market's.
rates:
  like: policy_rate
  words: rates?, interest rates,
    利率?
  when: {up: yields_rising, surge: yields_rising, down: yields_falling, cool: "", flat: "", weak: "", strong: "", low: easing}
  forces: {up: 0.7, down: 0.7, keep: 0.7, low: 0.5}
loan_rates:
  words: (mortgage|loan|lending|prime|deposit) rates, borrowing costs,
    融资成本, 房贷利率, 贷款利率, 加权平均利率, 信贷成本, 存款利率
  force: 0.3
  when: {up: yields_rising, high: yields_rising, down: yields_falling, low: "", raise: "", cut: "", keep: ""}
reserve_ratio:
  words: RRR, reserve (ratio|requirements|requirement ratio), 准备金率, 存款准备金率, 存准率, 准备金, 存款准备金
  when: {raise: reserve_ratio_hike, up: reserve_ratio_hike, cut: reserve_ratio_cut, down: reserve_ratio_cut}
money_rates:
  words: (repo|interbank|overnight|money market|funding|call money|short term funding) (rates|costs), repo, Libor,
    Shibor, Hibor, SOFR, TED spread, DR007, R007, GC, GC repo, Euribor, Libor OIS, FRA OIS, cross currency basis,
    overnight money, call rate, CD rates, GC001, R001, DR001,
    (隔夜|回购|拆借|银行间|资金|同业|同业拆借|隔夜拆借|隔夜回购|货币市场)利率, 资金价格, 拆息, 隔夜, 七天回购, 存单利率,
    存单, 同业存单利率, 票据利率, 民间利率, 月息, 拆借, 银行间隔夜
  when: {up: liquidity_squeeze, surge: liquidity_squeeze, high: liquidity_squeeze, down: ample_liquidity, low: ample_liquidity}
  forces: {up: 0.4, down: 0.3, low: 0.4}
  units: "%"
  levels: money_rate
liquidity:
  words: liquidity, funding?, (money|funding|interbank|repo) market, interbank, wholesale (funding|markets), plumbing?,
    dollar funding, (short term|term) funding (markets|),
    流动性, 资金面, 银根, 银行间, 货币市场, 头寸, 水龙头, 水位?, 银行体系流动性, 市场流动性
  when:
    loose: ample_liquidity
    cool: ""
    strong: ""
    up: ample_liquidity
    tight: liquidity_squeeze
    down: liquidity_squeeze
    freeze: liquidity_squeeze, illiquidity
    low: illiquidity
    trouble: liquidity_squeeze
spreads:
  words: spreads?, (credit|junk|high yield|bond|HY|IG|CDS) (spread|spreads), CDS, risk premium, default swaps, CDX,
    iTraxx, OAS, swap spreads, cost of insuring, (risk|yield|corporate|corporate bond) spreads,
    corporate credit spreads,
    信用利差, 风险溢价
  when: {rebound: "", widen: spreads_widening, up: spreads_widening, high: spreads_widening, down: easy_credit, narrow: easy_credit, tight: easy_credit, low: easy_credit}
  force: 0.8
credit:
  words: credit?, lending?, loans?, bank (lending|loans|credit), social financing, credit (growth|lines|impulse),
    信贷, 社融, 贷款?, 新增贷款, 放贷, 信用?, 融资?, 信贷额度, 额度?, 授信, 居民贷款, 货币信贷, 信贷投放, 人民币贷款,
    信贷总量, 金融机构贷款
  force: 0.8
  when:
    up: ""
    strong: credit_boom
    surge: credit_boom
    high: credit_boom
    loose: easy_credit
    tight: credit_crunch
    shrink: credit_crunch
    plunge: credit_crunch
    sour: bad_loans
    default: bad_loans
    down: ""
    mild: ""
  forces: {strong: 0.5, high: 0.5, shrink: 0.5}
credit_terms:
  words: (credit|lending|loan|underwriting|financing|funding|borrowing) (standards|terms|conditions),
    credit availability, availability of credit, financial conditions, standards and terms, standards and credit terms,
    信贷(条件|标准|环境), 融资(条件|环境), 金融条件, 贷款标准, 信用环境
  when: {tight: credit_crunch, loose: easy_credit, improve: easy_credit, trouble: credit_crunch, weak: credit_crunch, cut: credit_crunch, strong: "", up: "", down: ""}
bad_loan_ratio:
  words: (NPL|bad loan|non performing loan) (ratio|rate), 不良(贷款|)率
  when: {up: bad_loans, high: bad_loans, down: "", low: ""}
financial_markets:
  words: financial (markets|system|market conditions), 金融市场, 金融体系, 银行业
  when: {trouble: financial_crisis, freeze: financial_crisis, weak: financial_crisis, tight: "", up: "", down: ""}
debt:
  words: debt?, debt to GDP,
    债务, 负债?, 负债率
  when: {up: high_debt, high: high_debt, default: defaults}

central_bank:
  words: central bank, central bankers, monetary policy, monetary authority, policymakers?, Fed chair, rate setters,
    central bank governor, the Committee?,
    央行, 货币政策, 货币当局, 央行行长, 货币政策立场
  when:
    raise: rate_hikes
    cut: rate_cuts
    pause: rate_pause
    zero: zero_rates
    tight: tightening
    loose: easing
    rescue: central_bank_backstop
    buy_bonds: quantitative_easing
    buy_stocks: state_buying
    press: political_pressure
    cornered: policy_dilemma
    late: behind_the_curve
    relent: dovish_pivot
policy:
  words: policy?, 政策?
  when: {tight: tightening, loose: easing, rescue: official_support, spend: pro_growth_turn, cornered: policy_dilemma, relent: pro_growth_turn}
government:
  words: government?, authorities?, officials?, the state?, finance ministry, Beijing?, politicians?, ministers?,
    prime minister?,
    政府?, 当局?, 官方?, 高层?, 财政?, 财政部, 中央?, 港府?, 国务院?, 外汇基金, 上面?, 上头?, 决策层, 领导层, 副总理,
    总理?, 财务省, 财长
  when:
    rescue: official_support
    buy_stocks: state_buying
    crack_down: regulatory_crackdown
    spend: fiscal_stimulus
    default: sovereign_default
    reassure: official_cheerleading
    relent: pro_growth_turn
taxes:
  words: taxes?, tax rates, VAT, 税率, 税收?, 所得税, 增值税
  when: {cut: tax_cuts, down: tax_cuts, raise: austerity, up: austerity}
imports:
  words: imports?, goods?,
    进口?, 进口商品, 货?, 产品?
  when: {taxed: tariffs}
home_loan_terms:
  words: down payments?, (down payment|deposit) (ratio|requirements), LTV (caps|limits),
    首付, 首付比例, 首套房贷利率, 存量房贷利率, 房贷利率下限
  when: {cut: property_easing, down: property_easing, loose: property_easing, raise: property_curbs, up: property_curbs}
regulators:
  words: regulators?, regulation?, SEC, CSRC, watchdog?, state media, FTC, DOJ, exchanges?, state (press|newspapers),
    party (paper|newspaper),
    监管?, 监管层, 证监会, 管理层?, 官媒, 人民日报, 党报, 新华社, 央媒, 交易所, 金融委, 一行两会, 银监会, 网信办,
    市场监管总局, 监管部门
  when:
    rescue: official_support
    crack_down: regulatory_crackdown
    tight: regulatory_crackdown
    loose: deregulation
    warn: market_cooling
    reassure: official_cheerleading

inflation:
  words: inflation, CPI, PCE, RPI, (consumer|producer|factory gate) prices, price pressures, HICP, core prices,
    cost of living, deflator, consumer price (inflation|index), (cost|inflation|inflationary|pricing) pressures,
    inflation (rate|readings), PCE (price index|prices), core CPI, price (inflation|pressure), consumer inflation,
    通胀, 通货膨胀, 通胀率, 通胀压力, 平减指数, 生活成本, 居民消费价格, 消费价格, 居民消费价格指数,
    消费者(价格|物价)指数, 消费物价, 通货膨胀(率|压力|水平), 通胀水平, 价格总水平, 价格形势, 物价形势,
    价格上(涨|行)压力, 价格涨幅
  when:
    up: rising_inflation
    surge: rising_inflation, high_inflation
    record: rising_inflation, high_inflation
    high: high_inflation
    down: falling_inflation
    shrink: deflation
    worse: rising_inflation
    weak: low_inflation
    low: low_inflation
    mild: low_inflation
    strong: rising_inflation
    improve: ""
    flat: ""
  levels: inflation
  yearly: yes
price_signs:
  like: inflation
  words: inflation (expectations|compensation), PPI, input (prices|costs), 通胀预期, 通货膨胀预期, 出厂价, 工业生产者(出厂|)价格, 生产价格
  force: 0.5
prices:
  like: inflation
  force: 0.6
  words: prices?, costs?, rents?, (selling|retail|output|product|final) prices,
    价格?, 成本?, 房租?, 东西?
  when: {surge: rising_inflation, record: rising_inflation, high: rising_inflation, raise: rising_inflation, down: falling_inflation, cool: falling_inflation, plunge: "", mild: low_inflation, slight: "", strong: "", weak: "", rebound: ""}
  levels: ""
living_costs:
  like: inflation
  words: 物价, 物价水平
  when: {down: falling_inflation}
wages:
  words: wages?, pay?, salaries?, labour costs, 工资?, 薪资?, 时薪
  when: {up: wage_pressure, high: wage_pressure, down: "", mild: ""}
food:
  words: food?, food prices, grocery prices, eggs?, egg prices, groceries?, meat?, beef?, rice?, bread?, vegetables?,
    onions?, sugar?, cocoa?,
    食品?, 食品价格, 菜价, 肉价, 蔬菜?, 鸡蛋?, 大蒜?, 绿豆?, 米价, 蛋价, 菜篮子, 食用油?
  force: 0.6
  when: {up: food_inflation, surge: food_inflation, high: food_inflation, down: "", mild: ""}
  forces: {up: 0.7, surge: 1.6}
oil:
  when: {up: oil_spike, high: oil_spike, down: oil_slump, low: oil_slump, scarce: energy_shortage, shut: supply_disruption, flat: ""}
  units: plain
  levels: oil
  moves: oil_move
  words: oil and (gas|natural gas) prices, (price|prices) of (crude oil|oil|crude),
    原油期货(当季|)平均价格, 原油等大宗商品(价格|)
gold:
  when: {up: gold_rally, high: gold_rally, flow_in: gold_rally, snapped_up: gold_rally, plunge: commodity_slump, down: "", low: ""}
  moves: gold_move
commodities:
  words: commodities, raw materials, CRB, GSCI, lumber, nickel, zinc, tin?, cobalt, uranium, cotton?, rubber?,
    freight rates, Baltic Dry, polysilicon, coking coal, lithium (prices|carbonate), (container|shipping|tanker) rates,
    大宗商品, 大宗, 商品?, 原材料, 资源品, 工业品, 焦煤, 焦炭, 双焦, 多晶硅, 硅料, 碳酸锂, 纯碱, 玻璃期货, 螺纹, 铁矿,
    镍, 锌?, 稀土?, 棉花?, 橡胶?, 运价, 海运费, 商品期货, 上游?, 集运, 电解铝
  when: {up: commodity_boom, high: commodity_boom, down: commodity_slump, low: commodity_slump, scarce: supply_shortage, taxed: tariffs}
  moves: commodity_move
power:
  words: power?, electricity?, power (supply|grid), gas (supply|flows), gas (deliveries|exports),
    供电?, 用电?, 供气?
  when: {scarce: energy_shortage, tight: energy_shortage, shut: energy_shortage}
housing:
  when:
    up: housing_boom
    high: housing_boom
    rebound: ""
    down: housing_slump
    correct: housing_slump
    trouble: housing_slump
    freeze: housing_slump
    loose: property_easing
    tight: property_curbs
    default: developer_distress
    snapped_up: housing_boom
    crack_down: property_curbs

dollar:
  words: dollar?, US dollar, USD, DXY, greenback, dollar index, the greenback,
    美元?, 美元指数, 美指, 美金?
  when: {up: strong_dollar, high: strong_dollar, down: weak_dollar, low: weak_dollar}
currency:
  words: currency?, exchange rate, FX, EM (FX|currencies), local currency, (Aussie|Canadian|Australian) dollar, loonie,
    krona, krone, forint, zloty,
    汇率, 本币, 货币?, 汇价, 中间价, 在岸, 离岸, 非美货币, 澳元
  when:
    up: currency_strength
    high: currency_strength
    down: currency_weakness
    low: currency_weakness
    plunge: currency_weakness, currency_crisis
    trouble: currency_weakness
    flow_out: currency_weakness
    rescue: currency_intervention
    defend: currency_intervention
    unpegged: devaluation, peg_pressure
  moves: currency_move
dollar_pair:
  words: USD(JPY|CNY|CNH|HKD|KRW|TRY|RUB|MXN|BRL|INR|ZAR|THB|IDR|ARS|CHF|TWD),
    USD/(JPY|CNY|CNH|HKD|KRW|TRY|RUB|MXN|BRL|INR|ZAR|THB|IDR|ARS|CHF|TWD),
    美元兑(韩元|卢布|里拉|泰铢|卢比|比索)
  when: {up: currency_weakness, high: currency_weakness, down: currency_strength, low: currency_strength}
  moves: dollar_pair_move
peg:
  words: band?, (trading|currency) band, (currency|franc|exchange rate) (floor|cap), floor?,
    汇率(上限|下限|区间)
  when: {unpegged: "devaluation, peg_pressure", fail: "devaluation, peg_pressure", defend: "currency_intervention, peg_pressure"}
reserves:
  words: reserves?, (FX|foreign|foreign exchange|currency) reserves, hard currency,
    外储, 外汇储备, 外汇?, 外汇存底, 储备?
  when: {burn: "capital_outflows, currency_intervention", down: capital_outflows, freeze: capital_outflows, low: capital_outflows, up: capital_inflows, seized: sanctions}
foreign_money:
  words: (foreign|overseas|global|international) (money|capital|investors|funds|buyers), foreigners?, hot money,
    capital?, northbound, fast money, offshore (money|investors|funds), foreign (holders|creditors|lenders), QFII,
    外资, 北向资金, 北向, 北上资金, 海外资金, 热钱, 国际资本, 资本?, 境外资金, 外国投资者, 海外投资者, 国际资金, 洋资金,
    老外?
  when: {flow_in: capital_inflows, flow_out: capital_outflows}
money:
  words: money?, cash?, fund flows, savings?, 资金?, 钱?, 存款?
  forces: {flow_in: 0.6, flow_out: 0.6}
  when: {flow_in: fund_inflows, flow_out: redemptions, scarce: liquidity_squeeze, tight: liquidity_squeeze, loose: ample_liquidity}
retail:
  words: retail?, retail (investors|traders|money), (small|individual|amateur|ordinary) investors, mom and pop,
    account openings, households?, savers?, amateurs?, newbies?, novices?, the public?, teenagers?, students?,
    housewives?, sign ups?, new accounts?,
    散户, 股民, 小白?, 开户, 开户数, 新增开户, 年轻人?, 老百姓?, 居民?, 韭菜, 基民, 新韭菜, 师奶, 大学生?, 新开户,
    营业部
  when: {flow_in: retail_frenzy, surge: retail_frenzy, record: retail_frenzy}

economy:
  words: economy, growth?, GDP, economic (growth|activity|data|conditions|expansion|performance|momentum),
    gross domestic product, business (activity|conditions), activity?, (real|national|aggregate) output, fundamentals,
    macro data, the data?, Main Street, real economy, growth rate?, economic (environment|picture|situation|indicators),
    (spending|sales|output) and (production|employment), the expansion?, current expansion, economies, econ,
    经济, 增速?, 基本面, 经济增长, 经济增速, 实体经济, 宏观, 经济数据, 宏观数据, 国民经济, 经济运行, 经济发展, 经济活动,
    经济形势, 国内生产总值, 经济增长率, 增长(动能|动力|势头), 经济(动能|前景), 宏观经济, 经济增长(动能|动力|势头),
    经济体
  when:
    up: moderate_growth
    strong: strong_growth
    surge: strong_growth
    high: strong_growth
    mild: moderate_growth
    slight: moderate_growth
    steady: moderate_growth
    improve: recovery
    rebound: recovery
    down: slowdown
    low: slowdown
    trouble: slowdown
    shrink: recession
    plunge: recession
    flat: ""
  forces: {up: 0.6, steady: 0.8}
  units: "%"
  levels: growth
  yearly: yes
industry:
  like: economy
  words: output?, industrial production, manufacturing?, factory activity, production?,
    制造业, 工业?, 工业生产, 工业增加值, 实体, 生意?, 景气度, 用电量
  force: 0.3
  when: {up: "", mild: "", slight: "", steady: "", shrink: slowdown, plunge: slowdown}
  levels: ""
pmi:
  like: economy
  words: PMI, ISM, 采购经理指数
  force: 0.6
  when: {up: recovery, shrink: slowdown, plunge: slowdown}
  units: "%, plain"
  levels: pmi
  yearly: no
demand:
  words: demand?, consumption?, spending?, consumer spending, retail sales, orders?, capex, investment?,
    (car|auto) sales, order books,
    需求?, 内需, 消费?, 社零, 订单?, 资本开支, 投资?, 固定资产投资, 购买力, 客流?, 终端需求, 下游需求
  force: 0.35
  when: {up: "", strong: demand_boom, surge: demand_boom, high: demand_boom, rebound: recovery, down: weak_demand, low: weak_demand, freeze: weak_demand, mild: "", steady: "", improve: ""}
shoppers:
  words: shoppers?,
    消费者
  force: 0.35
  when: {spend: demand_boom, cut: weak_demand, weak: weak_demand, trouble: weak_demand}
accounts:
  words: accounts?, books?, financial statements, bookkeeping?,
    账目?, 报表?, 财务数据
  when: {faked: fraud_scandal}
population:
  words: population?, births?, birth rate, workforce?,
    人口?, 出生率, 新生儿?, 劳动人口
  when: {down: ageing_population, low: ageing_population}
exports:
  words: exports?, export orders, (world|global) trade, external demand, 出口?, 外需, 外贸, 出口订单
  when: {up: "", down: export_slump, freeze: export_slump, crack_down: export_controls, taxed: tariffs}
jobs:
  words: jobs?, employment, (labour|job|jobs) market, hiring?, jobs report, job openings, vacancies?,
    (labour|job) market (conditions|indicators), (job|employment|payroll) (growth|gains), payroll employment,
    labour demand, demand for (labour|workers), labour conditions, job creation, labour mkt,
    就业, 就业市场, 劳动力市场, 招聘?, 岗位?, 工作机会?, 就业(形势|状况|人数|数据), 新增就业, 非农就业, 劳动力需求
  when: {up: strong_jobs, high: strong_jobs, tight: strong_jobs, down: rising_unemployment, weak: weak_jobs, cool: weak_jobs, low: weak_jobs, trouble: weak_jobs, freeze: rising_unemployment, mild: "", steady: "", flat: ""}
  forces: {cool: 0.6, up: 0.7}
unemployment:
  words: unemployment, jobless, jobless claims, (unemployment|jobless) rate, (initial|unemployment insurance) claims,
    initial claims for unemployment insurance (benefits|),
    失业率, 失业?, 失业人数, 调查失业率, 登记失业率
  when: {up: rising_unemployment, high: weak_jobs, down: strong_jobs, low: strong_jobs, weak: weak_jobs, improve: strong_jobs, rebound: rising_unemployment, flat: "", mild: "", steady: ""}
  levels: unemployment
earnings:
  words: earnings?, profits?, corporate (earnings|profits), EPS?, margins?, earnings estimates?, corporate margins,
    盈利?, 业绩?, 利润?, 企业盈利, 企业利润, 财报?, 毛利?, 净利?, 工业利润
  when: {up: earnings_growth, high: earnings_growth, down: earnings_decline, narrow: earnings_decline, faked: fraud_scandal}
capacity:
  words: capacity?, 产能
  when: {cut: capacity_cuts, shut: capacity_cuts, down: capacity_cuts, loose: overcapacity, surge: overcapacity}
supply:
  words: supply?, supplies?, logistics?, factories?, ports?, pipelines?, refineries?, production lines?, plants?,
    mines?, tankers?, parts?, oil output, smelters?, strait?, canal?, shipping lanes,
    供给?, 供应?, 物流?, 工厂?, 港口?, 生产线?, 厂子?, 车厂?, 炼厂?, 油田?, 管道?, 货源?, 航道?, 海峡?, 运河?, 车企?,
    钢厂?, 高炉?, 零件?, 配件?, 零部件?
  when:
    shut: supply_disruption
    cut: supply_disruption
    freeze: supply_disruption
    tight: supply_shortage
    scarce: supply_shortage
    fail: defaults
    loose: overcapacity
    up: ""
    down: ""
cities:
  words: city?, cities?, borders?, provinces?,
    城市?, 全城?, 小区?
  when: {sealed: lockdown, shut: lockdown}
depositors:
  words: depositors, deposits?, uninsured deposits, account holders?,
    储户, 存款人, 大额存款
  when: {flow_out: bank_run, down: bank_run, freeze: bank_run}
sentiment:
  words: sentiment?, mood?, risk appetite, 情绪?, 人气?, 风险偏好, 市场情绪
  when: {up: optimism, surge: euphoria, high: optimism, down: pessimism, low: pessimism}
confidence:
  like: sentiment
  words: confidence?, (consumer|business|investor) (confidence|sentiment),
    信心?, 消费者信心
  when: {surge: optimism, plunge: loss_of_confidence, freeze: loss_of_confidence}
breadth:
  words: breadth?, leadership?, market breadth
  when: {narrow: narrow_breadth, down: narrow_breadth, low: narrow_breadth, up: broad_rally, widen: broad_rally}

# Things whose ups and downs are not the market's.
other:
  words: the stock?, its shares?, revenue?, sales?, temperature?, server?, computer?, laptop?, app?, website?, car?,
    phone?, cases?, deaths?, inventories?, approval?, fees?, weight?, blood pressure?, issuance?, drilling?,
    construction?, quality?, income?, wealth?, shipments?, M1?, M2?, M3?, money supply?, holdings?, traffic?, outlook?,
    forecast?, projection?, share of?, productivity?, (crop|corn|soybean|wheat|grain|dividend|earnings|harvest) yields,
    effective (federal funds|funds) rate, (implied|expected) path, path of (policy|federal funds) rate, prospects?,
    rig count, (inventory|inventories) stocks, market participants, open market,
    market (share|expectations|functioning|based), (office|export|hotel) markets,
    (oil|crude|gas) (production|drilling|exploration|activity|industry|rigs|demand|inventories|imports),
    (this|that) index, (wholesale|retail|retailers|their) stocks, (office|rental|high|apartment) vacancies,
    (real|aggregate|business|manufacturers) stocks, expectations for (federal funds|policy) rate,
    (federal funds|policy) rate (path|futures|expectations),
    (inflation protected|inflation indexed) (Treasury|) securities, money market futures,
    (delinquency|vacancy|occupancy|saving|savings|participation|utilization|quit|quits|rental|room) rates,
    equity (offerings|issuance),
    营收?, 收入?, 销量?, 气温?, 电脑?, 服务器?, 软件?, 库存?, 产量?, 体重?, 血压?, 费率?, 成绩?, 结构?, 质量?, 效益?,
    比重?, 占比?, 总量?, 余额?, 发行?, 发行量?, 融资额?, 筹资?, 市值?, 顺差?, 货币供应?, 货币供应量?, 预测?, 预测值?,
    目标?, 政策空间?, 贡献率?, 进出口?, 效率?, 能力?, 力度?, 期限利差?, 利差?, 相关性?,
    市场(活力|主体|机制|化|体系|准入|建设|需求|供求|预期|信心|秩序|竞争|份额),
    (原油|石油)(产量|需求|库存|进口|供给|供应|消费), (景气|信心|感受|预期)指数, 经济景气指数, 年均增速, 贴现票据
