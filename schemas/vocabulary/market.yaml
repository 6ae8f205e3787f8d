# The tags of the market facet. docs/reference/vocabulary.md explains the notation.

rally:
  en: rally
  zh: 上涨
  opposite: sell_off
  aliases: rally?, stock rally, market rally, gains?, rising market, run-up?, risk rally, uptrend?,
    上涨?, 股市上涨, 大涨?, 上涨行情, 走牛, 涨势, 春季躁动, 春季行情, 普涨行情, 做多行情
  phrases: rising stocks, relief rally, sea of green, green across, risk on rally,
    best (day|week|month) (since|in|ever)?, winning streak?,
    (涨|拉升|领涨)?, 满屏(红|飘红), 一片红, 连阳, 红盘?, 吃肉?

bull_market:
  en: bull market
  zh: 牛市
  broader: rally
  opposite: bear_market
  aliases: bull run, secular bull, new bull market, bull?, raging bull,
    大牛市, 牛市行情, 牛来了, 牛市初期, 牛市起点, 牛市中期, 结构性牛市
  phrases: leveraged bull market, leveraged bull,
    (杠杆|改革|政策|资金|水|科技)牛, (杠杆|国家)牛市, 牛市(末期|后期|尾声), 走牛

slow_bull:
  en: slow bull
  zh: 慢牛
  broader: bull_market
  aliases: slow bull market, grind higher, grind up, steady climb?, steady gains?, drift higher, creep higher?,
    orderly rally,
    长牛, 慢牛行情, 稳步上涨, 震荡上行, 震荡向上, 缓慢上涨, 健康牛, 稳步攀升?, 进二退一
  phrases: grind to (record|new) highs, (up|higher|record) (little|bit) (every|each) (day|week),
    (no|without|not had) (5%|10%|3%) (dip|pullback|correction|drawdown), escalator?,
    (往上|向上)磨, 小阳(线|), 碎步上(涨|行), 慢慢(涨|爬), 一点点(涨|往上)

melt_up:
  en: melt-up
  zh: 暴涨
  broader: rally
  aliases: meltup, parabolic?, blow-off top, blow-off, vertical rally, buying frenzy, buying stampede, limit up,
    暴涨?, 疯牛, 快牛, 急涨?, 逼空式上涨, 千股涨停, 涨停潮, 井喷行情, 疯涨?, 狂飙?, 加速赶顶, 主升浪
  phrases: straight up?, to the moon?, face ripper, (rip|ripping) (your|) face, hockey stick?,
    (best|biggest) (week|day|month) (in|since) (decade|decades|history),
    涨疯了?, (大面积|集体|全线|批量)涨停, 逼空行情, 掀涨停潮, 满屏涨停, 大阳线, (千|百)股涨停, 一天一个(台阶|样)?,
    十(几|一|二|三|四|五|六|七|八)连阳

record_highs:
  en: record highs
  zh: 创新高
  broader: rally
  aliases: record highs?, all-time highs?, new highs?, ATH, fresh highs?, record close, multi-year highs?,
    创新高?, 历史新高?, 新高?, 屡创新高?, 历史高点?, 十年新高?, 突破前高
  phrases: record after record?, grind to (record|new) highs, at record?,
    (new|fresh|another) (all time high|record|record high), (at|to) (another|fresh|new) record

rebound:
  en: rebound
  zh: 反弹
  broader: rally
  aliases: rebound?, bounce?, relief rally, V-shaped rebound, snapback?, snap back?, off the lows, bottoming?,
    bottom out?, oversold bounce,
    反弹?, 触底反弹, 超跌反弹, V型反弹, V形反弹, 见底回升, 收复失地, 止跌回升, 报复性反弹, V型反转, 深V, 筑底, 见底?,
    绝地反击?, 底部反转
  phrases: V-shaped recovery, bear market rally, dead cat bounce, (recover|recoup|erase) losses?,
    (get|win|make) it back?, come (right|straight) back?, (from|off) (record|all time|multi year) (low|lows)?,
    (get|got|win|make|claw) (most|half|all) (of it|) back?, off (March|October|June|December|April|) bottom,
    (buyers|dip buyers) (step in|return),
    熊市反弹, 从历史(低位|低点)?, (低开|跌下去)(又|就|)(被|)(买|拉)回(来|), 抄底资金, 地天板

after_bear_market:
  en: after a bear market
  zh: 熊市之后
  aliases: post-crash, beaten down?, bombed out?, washed out?, end of the bear market, bear market bottom,
    bear market low,
    熊市末期, 熊市尾声, 熊末, 超跌, 长期下跌, 熊市底部, 熊转牛, 跌了好几年, 历史底部, 市场底, 底部区域
  phrases: years of (losses|declines|falls|decline|falling)?, (from|off) (record|all time|multi year) (low|lows)?,
    (after|following) (two|three|four|five|2|3|4|5) (down|bad|losing|miserable|brutal|awful|terrible) years,
    (two|three|four|2|3|4) (down|losing) years, (third|fourth|second) (straight|) (down|losing) year,
    lost decade for stocks,
    熊(三|四|五|几|两|好几|多)年, 超跌反弹, 从历史(低位|低点)?, 套了(三|两|几|好几|四|五)年,
    亏了(三|两|几|好几|四|五)年, 熊了(这么久|很久), 跌无可跌

after_long_rally:
  en: after a long rally
  zh: 长期上涨之后
  aliases: late-stage bull, ageing bull, aging bull, long bull market, longest bull market, late bull market,
    牛市末期, 牛市后期, 牛市尾声, 多年牛市, 十年牛市, 长期上涨, 涨了好几年, 获利盘, 涨幅巨大, 累计涨幅
  phrases: (years|decade) of gains?, (year|decade|long) (old|long|running|) bull (market|run),
    (from|off) (record high|record highs|all time high|all time highs|record)?,
    follows (long|strong) (rally|bull market),
    (two|three|four|five|six|seven|eight|nine|ten|2|3|4|5|several) (straight|) (huge|great|big|banner|stellar|fat|boom|good|strong|up|bumper) years?,
    (ninth|tenth|eighth|fifth|sixth|seventh) year of (bull|rally|gains), long in the tooth,
    (big|huge|monster|epic|long) run up?, (take|taking|lock in) profits?,
    从历史(高位|高点|新高)?, 从高位?, (连涨|涨)(多年|几年|好几年), 获利(了结|回吐), 涨(了|)(太多|太久|这么多|这么久)?,
    高位(股|)(跳水|回落|崩)

sell_off:
  en: sell-off
  zh: 下跌
  opposite: rally
  aliases: selloff, correction?, pullback?, drawdown, market decline, rout?, heavy selling, selling pressure,
    risk-off move, dumping?, falling stocks, downtrend?,
    下跌?, 股市下跌, 大跌?, 抛售, 回调, 调整?, 杀跌, 回撤, 跳水?, 抛压, 砸盘, 重挫?, 普跌, 下挫
  phrases: losses?, in the red?, sea of red, red across, losing streak?,
    (rough|brutal|ugly|nasty) (day|week|session|tape)?,
    (跌|走弱|领跌)?, (亏惨|套牢|被套|深套)?, 满屏(绿|飘绿), 一片(绿|惨绿), 绿油油?, 大阴线, 吃面?, 跌成一片,
    套在(山顶|高位)?, 站岗?

bear_market:
  en: bear market
  zh: 熊市
  broader: sell_off
  opposite: bull_market
  aliases: secular bear, bear territory, grinding bear, prolonged decline, long decline?, slow bleed?,
    大熊市, 阴跌, 漫漫熊途, 慢熊, 长熊, 走熊, 技术性熊市, 跌跌不休, 熊途, 阴跌不止, 牛转熊
  phrases: grind (lower|down), lower lows, (every|each) (rally|bounce) (sold|fails|fades|gets sold),
    death by (thousand|1000) cuts,
    钝刀(子|)割肉, 一(反弹|涨)就(跌|砸), 跌了一(整|)年, 温水煮青蛙?, 没完没了地跌

market_crash:
  en: market crash
  zh: 股灾
  broader: sell_off
  aliases: crash?, stock market crash, meltdown?, Black Monday, free fall?, freefall?, bloodbath?, carnage?,
    market collapse, stock crash,
    暴跌?, 股市崩盘, 黑色星期一, 血洗?, 断崖式下跌, 狂泻, 雪崩?, 血流成河?, 大崩盘, 崩盘?
  phrases: plunge?, worst (day|week) (since|in|ever)?, biggest (one day|single day|daily) (drop|fall|loss),
    (biggest|largest|worst) (point|percentage|weekly) (drop|fall|loss|decline), trillions (wiped|erased|lost),
    Black (Tuesday|Thursday), limit down?,
    (千股|百股|大面积|集体|全线)跌停, (一|两|三|上|几|近)千(多|)(只|家|股)(股票|个股|)跌停,
    (八|九|七|六|五|几)百(多|)(只|家)跌停, 黑色星期(二|三|四|五), 最大单日跌幅, 史诗级(暴跌|大跌), 熔断了,
    (两次|再次|又)熔断

flash_crash:
  en: flash crash
  zh: 闪崩
  broader: market_crash
  aliases: air pocket?, fat finger, intraday crash, mini crash,
    闪电崩盘, 乌龙指, 瞬间暴跌, 盘中闪崩
  phrases: (in|within) minutes?, (in|within) (five|ten|fifteen|twenty|few|5|10|15|20|30) minutes?,
    (algo|algorithm|program|software) (go haywire|glitch|gone wild|run amok|malfunction),
    (erroneous|absurd|crazy|bad|stub) (prints|quotes|trades|orders), (trades|prints) (busted|cancelled),
    within seconds?,
    (几|十几)分钟(内|之内|)?, (程序|系统|算法|交易系统)(出错|故障|失控)?, 乌龙(单|), 错单, 秒(跌|崩)

global_sell_off:
  en: global sell-off
  zh: 全球抛售
  broader: sell_off
  aliases: global selloff, global rout, worldwide sell-off, global crash, global market turmoil,
    全球股灾, 全球暴跌, 全球大跌, 全球市场动荡, 全球普跌, 外围大跌
  phrases: everything (sell off|being sold|getting sold), nowhere to hide?,
    (roll|ripple|spread|cascade) (around|across) (world|globe)?, (every|all) (market|markets|bourse) (red|down),
    from (Tokyo|Asia|Hong Kong) to (New York|London|Europe),
    无差别抛售, 外围(暴跌|重挫), 全球(市场|股市|资产)(一起|同步|集体|)(跳水|崩|重挫),
    亚太(股市|)(全线|集体)(下跌|大跌|跳水), 无一幸免?

range_bound:
  en: range-bound
  zh: 区间震荡
  aliases: rangebound, sideways?, trading range, choppy?, going nowhere?, directionless?, consolidation?,
    treading water?, flat market,
    震荡?, 震荡市, 横盘, 盘整, 箱体震荡, 窄幅震荡, 磨底, 牛皮市, 猴市, 上不去下不来, 不温不火?, 横盘整理
  phrases: (stuck in|in) range?, (same|narrow|tight) range, dead money?, (no|without) (direction|trend)?,
    (narrow|narrowest|tight|tightest) ranges, (gone|going) nowhere, standstill?, flat (year|years),
    上有顶下有底, 来回(拉锯|折腾)?, 拉锯?, 心电图?, 织布(机|)行情, 不上不下, 窄幅整理, 区间震荡,
    (横|盘)了(俩|两|几|三|半|一)(个|)(月|年), 指数(一年|半年|)没动, 围(着|绕)(整数关口|)(打转|震荡)

trading_halt:
  en: trading halt
  zh: 熔断
  aliases: circuit breakers?, limit down, market closure, trading suspension, exchange closure, bank holiday?,
    熔断?, 熔断机制, 千股跌停, 跌停, 跌停潮, 停牌潮, 千股停牌, 暂停交易, 停市, 休市?, 停牌?, 提前收盘
  phrases: (halt|suspend) trading, trading (halted|suspended), (exchange|exchanges) (closed|shut),
    (exchange|market|NYSE|bourse) (reopen|stay shut|stay closed|closed early), (not|unable to) open (stocks|names)?,
    (百股|大面积|集体|全线)跌停, (一|两|三|上|几|近)千(多|)(只|家|股)(股票|个股|)(跌停|停牌), 一字(跌停|板), 封死跌停,
    提前(收工|休市|收市)?, 触发(熔断|阈值)

forced_selling:
  en: forced selling
  zh: 强制平仓
  aliases: margin calls, forced liquidation, fire sales, liquidations?, unwind?, forced sellers, collateral calls,
    stop-losses, stampede?, forced deleveraging,
    爆仓, 踩踏?, 强平, 平仓, 追保, 被动卖出, 多杀多, 穿仓, 追加保证金, 平仓线, 斩仓, 止损盘, 负反馈, 被迫抛售, 被迫卖出
  phrases: forced to (sell|dump|liquidate), margin called, carry unwind, sell what(ever|) they can, unwind carry,
    margin clerks, (have|had|has) to (sell|dump|liquidate)?, selling (begets|beget|feeds) selling,
    (stops|stop losses) (triggered|hit|run), stopped out, (dump|unload|sell) (blocks|collateral), degross, degrossing,
    (raise|raising) cash?, (convexity|delta) hedging, puking?, doom loop,
    (质押|基金|私募)爆仓, (被迫|被动)(减仓|卖|砍仓), 敲入, (追缴|补缴|补)保证金, 被迫(降|去)杠杆,
    越(跌|卖|平|赎)越(卖|跌|平|赎), 再跌再赎, 止损线, 预警线, 被逼(平仓|卖出|减仓), 只(能|好)(卖|砍|抛)?, 砍仓,
    死亡螺旋, 爆仓盘, 强制减仓, (追|要|催)(着|)(要|)保证金

program_trading:
  en: program trading
  zh: 量化交易
  aliases: programme trading, algos, algorithmic trading, quants, quant funds, high-frequency trading, HFT,
    portfolio insurance, CTAs, risk parity, systematic funds, computer trading, vol targeting, DMA,
    量化, 程序化交易, 高频交易, 量化基金, 量化私募, 算法交易, 程序化, 中性策略, 组合保险, 量化踩踏
  phrases: (computer|machine|model) driven?, (computers|machines|algorithms) (sell|dump)?, quant quake,
    (insurance|sell|trading|computer) programs?, (rules|rule) based (money|funds|strategies)?, vol (control|target),
    trend followers, systematic (selling|money|strategies), (purely|) mechanical (selling|)?, robots (selling|trading),
    index arb, stat arb, factor (models|funds|strategies), portfolio insurers,
    (套利|交易|量化)(程序|模型|系统), 机器(砸盘|交易), 指增, 量化(砸盘|产品|策略)

derivatives:
  en: derivatives
  zh: 衍生品
  aliases: structured products, swaps?, options?, snowballs?, autocallables, credit default swaps, index futures, gamma,
    knock-in, structured notes, accumulators, inverse VIX,
    雪球?, 雪球产品, 敲入, 期权, 股指期货, 结构性产品, 结构化产品, 掉期, 场外期权, 收益互换, 衍生工具, 贴水
  phrases: CDOs, (short vol|short volatility|volatility|vol) (products|ETNs|funds), 0DTE, call options,
    (short vol|vol|VIX|leveraged|inverse) ETFs, (sell|selling|write|writing|buy|buying) (puts|calls)?,
    total return swaps, TRS, knock (in|out) (levels|barriers), (dealer|dealers) (hedging|gamma), XIV, CFDs, warrants?,
    futures (led|lead|discount), (short vol|vol|VIX|inverse vol) (notes|ETPs),
    做空波动率产品, 期指, 票息产品, 挂钩(的|)(产品|票据), 自动赎回, 牛熊证, 窝轮, 权证, 基差

illiquidity:
  en: illiquidity
  zh: 流动性枯竭
  aliases: no bids, no bid?, illiquid, no buyers?, bidless, no liquidity, thin liquidity, market dysfunction,
    liquidity vacuum,
    没有买盘, 卖不出去?, 卖不掉?, 无人接盘, 没人接盘, 有价无市, 流动性丧失, 没有流动性, 买盘消失, 没有对手盘, 想卖卖不了
  phrases: (bids|buyers) (vanish|disappear|evaporate|dry up)?, not (sell|get out)?,
    market makers (pull|step away|withdraw), bid ask, (without|no) (bid|bids|takers|quotes)?,
    (empty|thin) (order|) book?, (quotes|depth) (vanish|disappear|evaporate|pulled), (pull|pulling) (quotes|bids),
    into (hole|vacuum|void)?, (dealers|specialists|market makers) not (answer|pick up|quote|open), bid wanted,
    (not|refuse to) (make|show) (price|market|bid), not (value|price|mark) (assets|holdings|them|it|what)?,
    (not|nobody can|no one can) find (bid|buyer),
    没(买盘|流动性|人接), (割|卖|跑|砍)(都|也|)(割|卖|跑|砍|)不(出去|掉|了|出)?, 盘口(薄|很薄|太薄),
    没(有|)(对手盘|承接|报价|人报价), 排队卖?, 没有人接盘

redemptions:
  en: redemptions
  zh: 赎回潮
  opposite: fund_inflows
  aliases: redemptions?, fund outflows, outflows, redemption wave, fund redemptions, withdrawals?, redemption spiral,
    赎回, 基金赎回, 巨额赎回, 集中赎回, 净赎回, 赎回压力, 理财赎回, 资金撤离, 大额赎回
  phrases: (pull|yank|take) (money|cash) (out|from)?, redeem?, cash out?, want (money back|out)?,
    (clients|investors) (pull|yank|want|demand) (money|cash|out),
    (funds|ETFs) (bleed|haemorrhage|hemorrhage) (cash|assets|money),
    被赎, 赎(债基|基金|理财|货基), 遭(遇|)赎回, 回本就(赎|卖|跑)

short_selling:
  en: short selling
  zh: 做空
  aliases: short sellers, short squeeze, speculative attack, shorts?, shorting, bear raid, short interest, Soros,
    short covering,
    卖空, 沽空, 空头, 逼空, 轧空, 狙击?, 国际炒家, 恶意做空, 融券, 索罗斯, 做空机构, 转融通
  phrases: (speculators|hedge funds) attack, bet against?, (shorts|hedge funds|bears) squeezed,
    (speculators|fast money|macro funds|funds) (lean on|circle|target|pile on|smell blood|test),
    short (report|seller report|attack), (heavily|most) shorted, (funds|hedge funds) (that are|who are|) short,
    沽空报告, 空单, 大空头, 金融大鳄, 炒家(来打|攻击|狙击|进攻)

crowded_trade:
  en: crowded trade
  zh: 抱团
  aliases: crowding?, crowded?, herding?, consensus trade, one-way bet, crowded positioning,
    机构抱团, 基金抱团, 抱团股, 交易拥挤, 拥挤交易, 拥挤度, 扎堆?, 一致预期, 赛道拥挤, 拥挤?
  phrases: (same|identical) (trade|stocks|names|positions)?, hedge fund hotel,
    (everyone|everybody|whole street) (long|short|owns|own|in the same|on the same side|piled into), same side of boat,
    (most|over) owned, (all|everyone) (running|heading) for same (door|exit), (own|hold|long|buy) same?,
    (head|run|rush) for same (door|exit), factor (models|bets),
    抱团(瓦解|崩塌|松动), 散户抱团, (重仓|持仓)(雷同|高度重合|都一样), 一边倒?, 一致看(多|空), 单边押注,
    (挤|扎堆|抱团)在?

narrow_breadth:
  en: narrow breadth
  zh: 少数股领涨
  opposite: broad_rally
  aliases: narrow market, narrow leadership, narrow rally, concentration?, Magnificent Seven, Magnificent 7, Mag 7,
    Mag Seven, FAANG, top-heavy?, two-tier market,
    二八分化, 一九行情, 二八行情, 结构性行情, 七巨头, 七姐妹, 赚指数不赚钱, 极致分化, 分化?, 指数失真
  phrases: (handful of|few|seven|five|ten) (big|large|giant|huge|tech|big tech|mega cap|megacap|AI|) (stocks|names|megacaps|mega caps|giants|companies)?,
    most stocks (down|flat|fall|lag|going nowhere), top (five|ten|seven|three|5|10|7|3) (stocks|names|companies|)?,
    (of|third of|quarter of) the index?, equal weight, (index|market) (carried|driven|held up|propped up) by,
    (average|median|typical) stock, other 493, (one|single) (stock|name) (carry|drive|holding up),
    more (decliners|new lows) than, (five|ten|seven|three|5|10|7) (biggest|largest) (stocks|names|companies),
    (quarter|third|half) of (S&P|Nasdaq|market cap),
    只赚指数, (多数|大部分|大多数)(个股|股票)(下跌|跌|不涨|没涨),
    (大半|多数|八成|七成|九成|大部分|剩下|其余|其他)(的|)(股票|个股|小票)(却|反而|)(跌|下跌|阴跌|不涨),
    指数(涨|新高)(个股|账户)(跌|不涨|亏), 几十只(龙头|股票), 一九分化, 权重(拉|撑)指数, 满仓踏空,
    少数(几只|几家|)(股票|个股|龙头|权重|巨头|大票|科技|大盘股), (就|靠|只有|那)几(只|家),
    几(只|家)(龙头|权重|巨头|大票|科技), 其他板块(没人|不涨|都跌), 前(十|五|七|三)大(公司|股票|权重|成分股),
    占(了|到|)(指数|总市值), 其余(的|)(没|不)涨, 少数(科技|)(巨头|龙头|权重股|股票)(领涨|带动|撑起|拉动)

broad_rally:
  en: broad rally
  zh: 普涨
  broader: rally
  opposite: narrow_breadth
  aliases: broad-based rally, everything rally, rising tide?, broad participation, rally broaden, market broaden,
    全面上涨, 全面牛市, 全线上涨, 鸡犬升天?, 百花齐放?, 个股普涨
  phrases: everything (going up|up|rally|rising)?, (all|every) (sectors|sector|stocks) (up|rise|rally),
    (small caps|laggards) (join|catch up), (all|eleven) sectors green,
    普涨行情, (买什么|什么|啥)都涨, 全线(大涨|飘红|暴涨), (四|五|4|5)千(多|)(只|家)(上涨|飘红), 雨露均沾?, 补涨?

rotation:
  en: rotation
  zh: 风格切换
  aliases: rotation?, sector rotation, style rotation, great rotation, leadership change?, growth to value, style shift,
    板块轮动, 轮动, 高低切换, 风格轮动, 高切低, 风格转换, 调仓换股, 跷跷板?, 电风扇行情
  phrases: rotate (into|out of|from)?, (out of|from) (tech|growth|winners) (into|to),
    (value|laggards) (beat|over|outperform) growth, (momentum|factor) (crash|unwind|reversal),
    切换?, 弃(小|高)(买|就|从)(大|低), 风格(突变|反转|大变), 资金(从|)(高位|)切(到|向)

heavy_turnover:
  en: heavy turnover
  zh: 成交放量
  opposite: thin_turnover
  aliases: record volume?, heavy volume, high turnover?, record turnover, trading frenzy, huge volume?,
    放量, 天量?, 天量成交, 巨量?, 万亿成交, 成交火爆, 交投活跃, 换手率高, 爆量
  phrases: tape (hours|running|) (behind|late),
    (brokerage|broker|trading) (apps|systems|sites) (crash|down|overwhelmed),
    (成交|成交额|成交量)(破|超|突破|超过|过|重回|站上)(一|两|二|三|1|2|3|)万亿, (两|三|2|3)万亿成交,
    (成交|成交额|两市成交)(一|两|二|三|1|2|3|1.5|2.5|)万亿, (交易系统|券商APP|交易所)(卡|宕机|崩|瘫痪), 万亿(成交|量能)

thin_turnover:
  en: thin turnover
  zh: 成交萎缩
  opposite: heavy_turnover
  aliases: thin trading, low volume?, light volume, thin volume, quiet trading, dead market,
    缩量, 地量, 成交低迷, 交投清淡, 成交清淡, 存量博弈, 量能不足, 门可罗雀?
  phrases: (phones|desk) (silent|dead|not ringing)?, (nobody|no one) trading, (no|on no|little) volume,
    没(有|)(量|成交)?, 成交(额|量|)(不到|不足|跌破|只有|只剩), 营业部(没人|冷清|空荡荡), 一潭死水?, 没人交易,
    量(也|)没有, 没人玩

share_supply:
  en: share supply
  zh: 股票供给压力
  aliases: IPO glut, lock-up expiry, lockup expiry, insider selling, secondary offerings, equity issuance,
    share overhang, state share sales, dilution?,
    减持, 解禁, 国有股减持, 大小非, 扩容?, 抽血?, 再融资, 限售股解禁, 圈钱, 大股东减持, 减持潮, 巨额融资, 新股扩容, 定增
  phrases: flood of (IPOs|new shares|new issues|listings),
    (sell|sell down|unload|offload) (state|government) (shares|stakes|holdings), state share sell down,
    (mega|giant|huge|jumbo) (IPO|offering|rights issue|placement), rights issues,
    (insiders|founders|executives) (sell|cash out|dump), lockups (expire|end),
    (IPO|新股)(太多|不断|抽血|提速|加速|密集), 巨无霸(IPO|上市), 套现?, 清仓式减持, 配股, 大扩容,
    国有股(要|)(上市|流通|卖|抛)

volatility_spike:
  en: volatility spike
  zh: 波动率飙升
  opposite: low_volatility
  aliases: volatile?, high volatility, wild swings?, whipsaw?, turbulence?, turmoil?, VIX spike, Volmageddon,
    roller coaster?, vol spike,
    剧烈波动, 大幅波动, 波动加剧, 巨震, 暴涨暴跌, 大起大落?, 过山车?, 剧烈震荡, 动荡?, 上蹿下跳?, 宽幅震荡, 高波动
  phrases: volatility?, (huge|big|violent) swings?, (swing|swinging|gyrate|lurch) (wildly|violently)?, gyrations,
    (up|down) (1000|500) (one day|points then),
    天地板, 上下(乱窜|翻飞|插针)?, 坐过山车?, 惊心动魄?

low_volatility:
  en: low volatility
  zh: 低波动
  opposite: volatility_spike
  aliases: low vol, calm markets, calm?, quiet markets, placid?, vol crush, becalmed?,
    波动率低, 低波动率, 风平浪静?, 波澜不惊?, 市场平静, 超低波动, 低波
  phrases: (eerily|very|dead) quiet?, (no|without|not had) (5%|10%|3%|1%) (dip|pullback|correction|drawdown|move|day),
    watching paint dry?, (market|tape) (boring|sleepy|dull|comatose), nothing moves?,
    (dull|dullest|boring|sleepy|quietest) (tape|market|session), barely (dip|wiggle), (nothing|little) happened?,
    hardly bad day,
    没(有|什么|)波动, 波动(小|极小)得?, 死水微澜?, 波动(也|)没有

yields_rising:
  en: rising yields
  zh: 收益率上行
  opposite: yields_falling
  aliases: yields rising, higher yields, yields up, bond sell-off, bond selloff, bear steepening, term premium,
    rising bond yields,
    利率上行, 债市调整, 债市下跌, 收益率上升, 美债收益率上行, 长端利率上行, 期限溢价, 熊陡
  phrases: (sell|selling|dump|shed) duration, (curve|5s30s|2s30s) (steepen|steepest), steepener, bond vigilantes,
    rate shock,
    债(市|基)(碎蛋|回撤|挨打), 利率冲击

bond_rout:
  en: bond rout
  zh: 债灾
  broader: yields_rising
  aliases: bond crash, bond massacre, bond bear market, bond market crash, yield spike, bond tantrum,
    债市暴跌, 债市大跌, 债熊, 债券熊市, 债市崩盘, 债市踩踏, 收益率飙升
  phrases: taper tantrum, gilt crisis, worst (month|year|quarter|week) for (bonds|Treasuries|gilts),
    (bond|bonds) (bloodbath|carnage|meltdown),
    缩减恐慌, 国债期货(盘中|)跌停, 债市(急跌|重挫)

yields_falling:
  en: falling yields
  zh: 收益率下行
  opposite: yields_rising
  aliases: yields falling, lower yields, yields down, bond rally, bond bull market, bull flattening,
    债牛, 利率下行, 债市走牛, 债券牛市, 收益率下降, 债市上涨
  phrases: (grab|reach|rush) for duration,
    资产荒, 抢(债|长债|国债), 债市(大涨|疯牛), 收蛋

inverted_curve:
  en: inverted yield curve
  zh: 收益率曲线倒挂
  aliases: yield curve inversion, curve inversion, inversion?, inverted?, 2s10s, flat yield curve,
    倒挂?, 曲线倒挂, 利率倒挂, 长短端倒挂, 期限利差倒挂, 美债倒挂
  phrases: short rates above long, (twos|2 year|bills|short rates) (above|over|yield more than) (tens|10 year|long),
    3m10y,
    短端(高于|超过)长端

stocks_and_bonds_fall:
  en: stocks and bonds fall together
  zh: 股债双杀
  broader: sell_off
  aliases: stock-bond sell-off, 60/40 failure,
    股债齐跌, 股债汇三杀, 股债同跌, 股债双熊
  phrases: (stocks|equities|shares) and (bonds|Treasuries) (both|all|) (fall|down|sell off|drop|tumble|sink|plunge|lose|crushed|hammered) (together|),
    (bonds|Treasuries) and (stocks|equities) (both|all|) (fall|down|sell off|drop|tumble), 60/40,
    bonds not (hedge|hedging|protect), (balanced|diversified) (portfolios|funds) (crushed|hammered|down|killed),
    both legs?, diversification (not work|fail), (stocks|equities) bonds and (dollar|currency) (all|) (down|fall),
    triple (sell off|whammy)?,
    股债(一起|同时|都|同步)(跌|下跌|大跌), (股票|股市)(和|与|、|)(债券|债市)(一起|同时|都|同步)(跌|下跌|大跌),
    股债(都|全)(亏|杀|在亏)

strong_dollar:
  en: strong dollar
  zh: 美元走强
  opposite: weak_dollar
  aliases: dollar strength, king dollar, dollar rally, dollar wrecking ball, super dollar, dollar surge,
    强美元, 美元升值, 强势美元, 美元强势, 美元指数走高, 美元回流
  phrases: dollar (crush|steamroll|smile|milkshake),
    (money|capital) (flow|rush|pour|head) (back|home) to (US|America|dollar),
    (资金|资本|美元)回流美国, 美元(独强|独大|一枝独秀|收割)

weak_dollar:
  en: weak dollar
  zh: 美元走弱
  opposite: strong_dollar
  aliases: dollar weakness, dollar decline, de-dollarisation, dollar debasement, dollar slump,
    弱美元, 美元贬值, 弱势美元, 去美元化, 美元疲软
  phrases: sell America, (dump|ditch|flee) (dollar|dollars|dollar assets),
    抛售美元(资产|), 美元(霸权|地位)(动摇|不保)

currency_weakness:
  en: currency weakness
  zh: 本币走弱
  opposite: currency_strength
  aliases: weak currency, depreciation?, currency depreciation, falling currency, currency slide,
    贬值?, 汇率贬值, 本币贬值, 贬值压力, 人民币贬值, 日元贬值, 汇率承压, 破7, 破七, 货币贬值
  phrases: (swap|convert|change) (savings|cash|money) (into|to|for) dollars,
    股债汇三杀, 股汇双杀, 弱方(兑换|)保证, (换|囤|抢)美元, 破(7.1|7.2|7.3), 保7, 汇率(破位|失守)

currency_strength:
  en: currency strength
  zh: 本币升值
  opposite: currency_weakness
  aliases: strong currency, currency appreciation, revaluation?, endaka, strong yen,
    升值?, 汇率升值, 人民币升值, 日元升值, 升值预期, 升值压力, 货币升值
  phrases: 强方(兑换|)保证, 结汇潮

devaluation:
  en: devaluation
  zh: 法定贬值
  broader: currency_weakness
  aliases: devalue, currency devaluation, competitive devaluation, currency war,
    一次性贬值, 汇改, 主动贬值, 竞争性贬值, 货币战, 突然贬值
  phrases: (abandon|drop|break|scrap|give up|end|ditch) (peg|dollar peg|currency peg|gold standard),
    peg (break|collapse|abandoned|snap|go), float (currency|peso|baht|pound|rouble),
    (leave|off|exit|crash out of) (gold standard|ERM), (close|shut) gold window,
    let (currency|baht|peso|pound|rouble|yuan|lira|it) (go|float|slide), (weaker|lower) (fix|fixing),
    widen (band|trading band), one to one with dollar, (move|moved|cut|weaken) fix?,
    let (real|ringgit|rupiah|won|krona) (go|float),
    放弃(盯住|固定汇率|联系汇率|金本位|挂钩), (与|和|)(黄金|美元)脱钩, 中间价(大幅|)下调, 放弃盯住美元,
    中间价(不守|调贬|大贬), 放(手|任)贬值, 汇率并轨, 一次性(贬|调贬)

currency_crisis:
  en: currency crisis
  zh: 货币危机
  broader: currency_weakness
  aliases: currency collapse, run on the currency, FX crisis, balance-of-payments crisis, currency crash,
    sterling crisis, peso crisis,
    汇率危机, 汇率崩盘, 货币崩溃, 本币崩盘, 汇率暴跌
  phrases: run on (pound|peso|lira|rouble|baht|sterling), Asian (financial|) crisis,
    (black market|parallel) (rate|dollar|exchange rate), (currency|peso|lira|rouble) (worthless|confetti),
    亚洲金融(危机|风暴), 黑市汇率, (本币|货币)(变|成)废纸

peg_pressure:
  en: pressure on a peg
  zh: 固定汇率承压
  aliases: peg?, currency peg, dollar peg, fixed exchange rate, currency board, ERM, gold standard,
    linked exchange rate,
    联系汇率, 联系汇率制, 固定汇率, 盯住美元, 联汇制, 弱方兑换保证, 金本位, 钉住美元, 挂钩美元
  phrases: defend peg, (abandon|drop|break|scrap) (peg|dollar peg), peg (break|collapse),
    (give up|end|ditch) (peg|dollar peg), weak side, convertibility, crawling peg,
    (forwards|NDFs) (price|imply) (devaluation|break), weak end of band,
    (捍卫|放弃)(联系汇率|固定汇率), (与|和)美元挂钩, 放弃盯住美元, 联汇, 弱方保证, 港汇(触及|跌到|逼近), 远期(穿|破)

capital_outflows:
  en: capital outflows
  zh: 资本外流
  opposite: capital_inflows
  aliases: capital flight, sudden stop, foreign selling, foreign outflows, hot money outflows,
    资金外流, 外资流出, 资本外逃, 外资撤离, 北向资金流出, 外资出逃, 资金外逃, 热钱流出, 换汇潮
  phrases: (money|capital) (leave|flee) country, (dump|flee|sell|pull out of|leave) (emerging market|EM),
    run out of reserves, (money|capital) (flow|rush|pour|head) (back|home) to (US|America|dollar),
    (get|move|take|ship) (money|savings|cash) (abroad|offshore|overseas),
    (locals|citizens|residents) (buy|hoard|queue for|swap into) dollars, reserves gone,
    (抢着|排队)换(汇|美元), (外汇储备|外储)(见底|告急|耗尽|所剩无几), (资金|资本|美元)回流美国, (换|囤|抢)美元,
    钱往(外|境外|海外)(跑|走|转), 转移资产, 蚂蚁搬家, 去香港(开户|买保险)

capital_inflows:
  en: capital inflows
  zh: 资本流入
  opposite: capital_outflows
  aliases: foreign inflows, foreign buying, hot money, hot money inflows, southbound flows,
    外资流入, 热钱, 热钱涌入, 北向资金流入, 外资加仓, 外资回流, 南向资金, 南下资金, 北水
  phrases: (index|MSCI) inclusion, wall of foreign money, (foreigners|foreign investors) not get enough,
    北向资金, 北上资金, (纳入|入)(MSCI|摩|富), 港股直通车, 直通车?, 外资(抢筹|唱多|扫货)
