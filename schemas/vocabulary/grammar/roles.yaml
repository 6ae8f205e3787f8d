# Words by the part that they play in a sentence. A word may have several roles.

# Words that may stand inside a phrase, and add no distance.
filler: the, a, an, its, their, his, her, our, my, your, is, are, was, were, be, been, being, has, have, had, do, does,
  did, now, still, already, also, all, very, really, again, getting, keeps, finally, totally, completely, quite, pretty,
  extremely, absolutely, clearly, basically, almost, nearly, hard, just, simply, suddenly, officially, effectively,
  heavily, badly, openly, constantly, currently, actually, apparently, literally, somewhat, generally, remain,
  continue to, further,
  了, 的, 都, 也, 很, 又, 在, 被, 还, 已, 太, 得, 着, 就, 正, 再, 已经, 正在, 开始, 持续, 继续, 不断, 一直, 明显, 再次,
  再度, 依然, 仍然, 还是, 非常, 特别, 比较, 相当, 有点, 有些, 有所, 纷纷, 直接, 进一步, 越来越, 严重, 显著, 普遍, 彻底,
  根本, 完全, 基本, 连续, 还在, 全都, 全部, 也都, 一路, 大幅, 突然, 集体, 全线, 全面, 接连, 天天, 大量, 大举, 成片,
  大面积, 一下, 一下子, 居然, 竟然, 简直, 实在, 真的, 几乎, 快要, 又要, 刚刚, 连夜, 连日, 照样, 轮番, 相继, 陆续, 频频,
  迅速, 快速, 全, 一个个, 一批批, 一家家, 一再, 一年比一年, 也在, 都在, 已然, 好像, 似乎, 据说
# Words that add no distance, but do break a phrase.
adverb: of, in, it, these, about, around, roughly, some, more than, another, too, so far, both, together, looks, seems,
  remains, stays, continues, starts, begins, turned, gone, sharply, steadily, slowly, rapidly, quickly, suddenly,
  further, even, much, way, well, super, historically, incredibly, relatively, fairly, running, sitting, trading, data,
  numbers, figures, readings, year on year, year over year, yoy, y/y, core, headline, annual, major, main, local,
  domestic, long term, long dated, twice, times, two, three, four, five, six, several, so, weirdly, oddly, strangely,
  actually, apparently, lately, recently, currently, literally, mostly, over, this, an extra, last night, on the day,
  straight, deep, only, from here, on balance, on net, overall, generally, largely, somewhat, bit, little, to be,
  continue to, appear, appear to, seem to, pace, pace of, rate of, level of, levels, measures of, signs of, sign,
  evidence of, real, nominal, total, broad, global, national, whole, entire, world, recent, latest, last, first, second,
  third, fourth, half, early, late, mid, period, intermeeting, during, since, throughout, across, most, many, all,
  other, net, here, there, we, they, I, its, January, February, March, April, May, June, July, August, September,
  October, November, December, spring, summer, autumn, winter, Sept, show, post, register, exhibit, display, see,
  report, note, indicate, suggest, describe, characterize, say, cite, point to, think, feel, finish, close, end, remain,
  stay, run, been, become, get, look, still, yet, more, less, conditions, trend, as,
  (longer|long|short|shorter|medium|intermediate|near) term, longer run, earlier, private, nonfarm, aggregate, broader,
  large, significant, substantial, sizable, considerable, noticeable, marked, notable, appreciable, sharp, big, small,
  widespread, underlying, incoming, available, additional, ongoing, persistent, sustained, civilian, experience, extend,
  including, indicators of, readings on, gauges of, YYYY, 12 month, twelve month, as whole, in particular, side, front,
  again, kind of, sort of, pretty much, (in|of|early|late|last|mid|until) may, nearly, basically, tho, lol, naturally,
  honestly, ytd, since may, past, better than, investment and speculative grade, speculative grade, comparable maturity,
  (everyone|everybody|many|people|we) (feared|predicted|dreaded),
  一路, 大幅, 快速, 迅速, 突然, 仍, 同比, 环比, 累计, 集体, 全线, 全面, 双双, 一起, 同步, 齐, 逐步, 逐渐, 最近, 近期,
  现在, 目前, 处于, 处在, 出现, 数据, 约, 近, 将近, 超, 极, 偏, 较, 挺, 更, 最, 一度, 接连, 急剧, 整体, 核心, 历史, 是,
  才, 只有, 仅, 一, 两, 二, 三, 四, 五, 六, 七, 八, 九, 十, 几, 多, 次, 个, 一大批, 一批, 大量, 全年, 半年, 一下子,
  终于, 天天, 几乎, 刚, 连着, 倒, 真, 足足, 整整, 直, 疯狂, 先, 快, 还要, 要, 总体, 总体上, 总体看, 总的来看, 整体上,
  保持, 呈, 呈现, 态势, 势头, 趋势, 走势, 形势, 水平, 运行, 发展, 分别, 均, 较上年, 比上年, 上年, 同期, 末, 初, 以来,
  当前, 主要, 多数, 各, 全球, 世界, 国际, 发达, 国家, 实际, 名义, 平均, 第, 上半年, 下半年, 某年, 其中, 此外, 另外,
  略有, 略, 有, 为, 仍在, 依旧, 延续, 趋于, 进入, 陷入, 面临, 存在, 表现, 显示, 表明, 认为, 觉得, 感觉, 我们, 我, 你,
  这, 那, 这么, 那么, 啊, 吧, 呢, 啦, 嘛, 说, 宣布, 决定, 收于, 报, 年末, 月末, 月份, 本周, 上周, 震荡中, 波动中,
  在波动中, 之, 地, 并, 且, 则, 亦, 所, 其, 等, 大, 较大, 幅度, 大幅度, 显著, 明显, 小幅度, 短期, 中, 内, 上, 下, 前,
  来, 去, 过, 得, 共, 共计, 一定程度, 程度, 有一定, 一定, 两次, 三次, 多次, 年内, 今年, 去年, 今年以来, 近来, 近日,
  国内, 国外, 海外, 我国, 全国, 城镇, 初步, 核算, 季调, 折年率, 月, 日, 季度, 又, 均有, 总体呈, 继续保持, 持续保持,
  实现, 随后, 此后, 先后, 相对, 更为, 较为, 十分, 极为, 格外, 尤其, 特别是, 包括, 历史上最, 针对, 面对,
  (比|较)(最高价|高点|峰值|最高点), 当季, 当月
# A second noun that leaves the subject as the first one named it: "oil prices", 债券市场.
head: prices, market, index, growth, rate, stocks, shares, sector, names, futures, pressure, level, complex, outlook,
  plays, ETF, ETFs, paper, indexes, indices, conditions, pace, value, readings, numbers, data, sales, securities,
  coupon securities, mkt, mkts, yld,
  价格, 市场, 指数, 增速, 增长, 板块, 股, 股票, 股价, 期货, 压力, 水平, 行业, 行情, 汇率, 涨幅, 率, 概念, 概念股, 类股,
  产业链, 主力合约, 形势, 状况, 走势, 总水平, 增长率, 中枢, 区间, 目标区间, 销售, 期货价格, 均价

# A predicate after one of these is no verb: it looks ahead for its subject, never to the clause before.
article: the, a, an, any, this, of, after a,
  一场, 一轮, 一波, 这轮, 这波

and: and, plus, &, 和, 与, 及, 以及, 跟, 、, 并且
or: or, nor, 或, 或者, 或是, 、
clause_break: while, whilst, because, since, when, whereas, although, though, despite, with, amid, which, until, if,
  unless, then, meanwhile, before, even as, even though, thanks to, due to, sending, leaving, causing, prompting,
  so that, so now, now that, except, that, where, who, reflecting, led by, driven by, owing to, in light of, given,
  apart from, except for, aside from, but for, once, provided, as, w/,
  因为, 由于, 所以, 因此, 导致, 同时, 虽然, 尽管, 随着, 如果, 然后, 结果, 而且, 加上, 叠加, 引发, 使得, 于是, 带动,
  拖累, 推动, 而, 加之, 再加上, 搞得, 害得, 逼得, 以致, 其中, 受, 鉴于, 考虑到, 为了, 一旦, 若, 除了, 除, 反映,
  随后, 之后开始
contrast: but, however, yet, instead, nonetheless, nevertheless, even so,
  但, 但是, 可是, 不过, 然而, 而是, 只是, 反而, 却, 倒是, 只不过, 实际上, 其实
# What follows is the cause of a move, not the thing that moved: "fell on inflation".
cause: on, after, over, by, for, at, to, from, against, following, after a,
  因, 受, 后, 之后, 对, 让, 令, 使
# A comma before one of these starts a new claim, not another item of a list.
verb: is, are, was, were, has, have, had, it, we, they, there, remain, stay, continue, been, seem, appear, leave it,
  keeps, end, finish, close, ended, sells for,
  是, 了, 在, 仍, 保持

negator: no, not, never, without, neither, nor, none of, hardly, barely, scarcely, nothing like, nothing to do with,
  no longer, far from, rather than, instead of, lack of, absence of, free of, rule out, unlike, nowhere near, yet to,
  not yet, fail to, unlikely to, unrelated to, as opposed to, anything but, no such thing as, (not|never) see any,
  price out, (not|never) (because|because of|due to|thanks to|driven by|caused by|about|down to),
  not (see|find|call it|call this|think|expect), no (talk|whiff|trace|threat|fear) of, forget, forget about, never mind,
  (not|never) (mistake|confuse) (it|this) (for|with), nothing wrong with, not so much, far cry from,
  no (repeat|replay|rerun) of, not (repeat|replay|rerun) of, not (at all|) like,
  (never|not) (turn into|become|grow into|snowball into|spiral into|morph into|develop into),
  (nobody|no one) (talking about|mention|calling for|worried about|fears), (nothing|little) to do with, not blame,
  (little|no|few|scant) (signs|evidence|indication|reports) (of|that|to suggest),
  (not|never) (expect|anticipate|foresee|believe), no (concerns|worries) (about|over), not (worried|concerned) about,
  none, (no|little|zero|few) (sign|evidence|risk|chance|hint) of, we doubt, would not (want you to think|call it|say),
  so much for, (was|were) promised, w/o, (nobody|no one) (go to|need|ask for|call in),
  (little|limited) (ability|room|power) to, unable to,
  没有, 并未, 尚未, 从未, 未见, 未曾, 未出现, 未发生, 不是, 并非, 并不, 绝非, 而非, 而不是, 谈不上, 算不上, 说不上,
  不存在, 不会, 不再, 不算, 不像, 看不到, 没看到, 看不出, 不见, 毫无, 并无, 还没, 也没, 并没, 没出现, 没发生, 没什么,
  没啥, 不至于, 不太可能, 不可能, 排除, 远未, 还不到, 不同于, 不担心, 不用担心, 不需要, 无需, 不打算, 见不到,
  (不是|并非|并不是|倒不是|也不是|不在于)(因为|由于|什么), 并不是, 不在于, 不能(怪|归咎于), 怪不(到|得),
  别(提|说是|当成|扯|怪|往), 没人(提|谈论|担心|炒|喊|用|加), 既没, 既无, 也无, 都没, 又没, 没见, 没见到, 没听说, 不涉及,
  不靠, 不关, 称不上, 够不上, 远没到, 还没到, 扯不上, 哪有, 哪来, 不比,
  (没有|没|并未|未|并没有)(演变|演化|发展|恶化|升级|酿)(成|为), 谁说(是|), 哪里是, 哪是, 不认为, 不怕, 难言, 别指望,
  不指望, 不搞, 不把, 不这么, 说好的, 不(实行|实施|采取|考虑)
# Negators that compare with another time.
comparison: unlike, (nothing|not|not at all) like, far cry from, no (repeat|replay|rerun) of, not (repeat|replay|rerun) of,
  不像, 不同于, 不比
compared_with: 跟, 与, 和
# Negators that deny only what comes straight after them.
near_negator: non, nobody, no one, refuse to, zero,
  不, 没, 未, 无, 非, 不太, 不怎么, 没怎么, 没人, 没有人, 拒绝, 不肯, 不用, 没有谁, 不让, 不给
# Negators that follow what they deny.
absent: unlikely, off the table, ruled out, absent, nowhere (in sight|to be seen), (non existent|nonexistent),
  nothing to do with (it|this), not to blame, (not|never) (issue|problem|culprit|driver|story|reason|trigger),
  beside the point, irrelevant, not under (attack|threat|pressure),
  无关, 没关系, 没有关系, 关系不大, 无从谈起, 落空, 被证伪, 概率不大, 可能性不大, 可能性很小, 概率很低,
  (没|没有)(什么|啥|任何|半点|半毛钱|直接|多大|太大)关系, 毫无关系, 不相干, 不沾边, 扯不上关系, 两码事, 两回事,
  不是一回事, 没影, 不是(主因|原因|问题|重点), 不一样, 不是一码事, (还|)差得远, 还早, 还很远
# After a negator, these turn it on what went before: "recession never came".
occurs: come, happen, materialise, arrive, show up, appear, occur, in sight, likely, expected, there, here, a problem,
  an issue, a concern, a worry, the (problem|issue|cause|story|driver), on the (cards|table|horizon), imminent, either,
  yet, this time, to speak of, involved, to be seen, what, driving, behind (it|this), to blame, take place,
  发生, 到来, 来, 存在, 兑现, 问题, 迹象, 成真, 明显, 出现, 看到, 影子, 加, 上来, 起来, 用
# Once a negation has denied something, it stops at these.
scope_end: only, after, on, to (fight|curb|tame|help|support), keep, just, merely, simply, in, despite,
  to (stop|halt|stem|calm|contain|prevent|end|save), after a, can (fix|cure|offset|stop|solve|save),
  只有, 只, 就, 才, 还在, 仍, 仍然, 依然, 照样, 的情况下, 的背景下, 反, 反倒, 纯粹, 单纯, 主要

# Phrases that mean nothing here. They are listed so that the words inside them are not misread.
neutral: not only, not just, not least, no doubt, no wonder, no matter, no question, no surprise, not surprisingly,
  not to mention, no end, no choice, without (warning|doubt|precedent), whether or not, if not,
  (fail to|no longer) (prevent|stop|help|calm|halt|stem|lift), not (stop|halt|stem) the, not get enough, not sure,
  no (relief|respite|let up|bottom|floor), never ending, like never before, (as|so) (much|far|well|long) as, such as,
  (against|versus|vs) (dollar|USD|greenback|euro), (billion|million|trillion|bn) (dollars|yuan|yen|euros|pounds),
  fed up, (give|set|show|end|wake|sign|make|sum|line|back|catch|follow|keep|hold) up, up to,
  (calm|sit|write|break) down, crash (course|diet|test), bubble (tea|bath|wrap|gum), panic (attack|button|room),
  tug of war, war (room|chest|story), (turf|talent|bidding) war, heart attack, by default,
  default (setting|option|value|password), market share, (farmers|flea|fish|night|super) market, in stock, out of stock,
  (olive|cooking) oil, gold (medal|card), food bank, power bank, river bank, James Bond, short term, (interest|pay) in,
  rest of, at the top of, high street, World Bank, bottom line, top line, last fall, this fall, strong enough,
  (not|never) (witnessed|been this|been so|been more), not seen (since|in|before|for), never seen, 10% down payment,
  private equity, bottom of, not meet, never expect,
  no (way out|news|warning|reason|idea|mercy|end in sight|sign of stopping|sign of slowing), on no news,
  not (long|far) (after|before|from|off), in the name of, day off, one off, bust trades, trades to bust,
  (trading|retail|brokerage|lending) platforms, insurance (policy|premium), tens of, cable (TV|news|car),
  Thai (food|or), Chinese (food|takeaway), gas station, bank (account|transfer|details), (margin|room) (of|for) error,
  (profit|gross|operating) margin call, (set|kick|sign|log|show) off,
  (not|never) (prevent|avoid|help|enough|work|matter|care|apply|last), (no|zero|without) (warning|notice), stay at home,
  switch off, since the thirties, (shares|stock) (dip|edge up|edge down|inch up|little changed),
  (not|no longer) (ignore|deny|escape|stomach|handle|stand|afford|explain|remember|wait),
  not (a|one) (day|week) (goes by|passes) without, not even (in|during),
  (shares|stock) (up|down) (slightly|a bit|a touch|marginally), (high|low) cost, as expected,
  than (expected|anticipated|forecast|feared),
  (ahead of|above|below|beat|in line with) (expectations|estimates|forecasts), had (expected|anticipated|hoped),
  widely expected, willing, at will, might as well, (dollars|dollar) (a|per) barrel, pre (recession|crisis|pandemic),
  agency MBS, mortgage backed securities, (since|after|before) the (financial crisis|recession|pandemic|crash|crisis),
  should (note|acknowledge|indicate|state|continue to note), (realized|actual) and expected,
  (widely|largely|fully) anticipated, (interest rate|rate|inflation|credit|liquidity) risk disclosure, record books,
  no drama, market call, inflation (protected|linked|indexed), volatile (food|components), bear stearns, tax losses,
  (harvest|harvesting) losses, stock (picking|pickers), market implied, roll over (maturing|at auction),
  (lower|higher|low|high) (rated|income|skilled), competitive pressures, trimmed mean,
  (building|construction) materials, credit scores, open ended,
  不少, 不得不, 不仅, 不但, 不光, 不只, 不止, 不管, 不论, 不久, 不停, 不过是, 不同, 不一, 不得了, 不禁, 不料, 不愧,
  不乏, 不如, 不然, 不知道, 不已, 不了, 不住, 差不多, 要不, 有没有, 未必, 无论, 无疑, 毫无疑问, 无法, 无数, 无限, 无比,
  无奈, 无风险, 非常, 非洲, 没想到, 没料到, 没有想到, 没办法, 没有办法, 没完没了, 前所未有, 前所未见, 从未有过,
  从未见过, 史无前例, 没见过, 毫无征兆, 毫无预警, 没用, 没有用, (没有|没|没能|未能|并未)(阻止|止住|挡住|扭转), 高盛,
  高层, 高管, 高兴, 高度, 高速, 高铁, 高端, 高考, 高峰, 高手, 高级, 高校, 高效, 高频, 高质量, 低调, 低端, 升级, 降临,
  紧急, 紧接着, 赶紧, 抓紧, 强调, 强制, 强行, 勉强, 轻松, 热点, 热门, 热情, 冷静, 好像, 好多, 好几, 只好, 正好, 差异,
  差距, 利差, 出差, 多少, 至少, 贵州, 宝贵, 涨跌, 涨跌幅, (兑|对)美元, (亿|万)(美元|日元|欧元|英镑|港元|人民币), 菜市场,
  超市, 市场部, 市场营销, 黄金(周|时间|时代|十年|坑|期), 泡沫(箱|板|塑料), 世界银行, 银行卡, 出口处, 当中, 发展中, 集中,
  更加, 参加, 增加值, 消息, 休息, 利息, 信息, 昨日, 明日, 近日, 每日, 本来, 美好, 完美, 跟着, 跟随, 参与, 和平, 及时,
  而已, 方面, 标准, 准备, 成为, 以为, 没事, 人们, 下午, 上午, 下周, 线上, 线下, 后来, 最后, 背后, 落后, 后果, 后市,
  压力测试, 大家, 股东, 股份, 来看, 起来, 下来, 出来, 农民工, 保证金, 不明, 不好说, 产业资本, 冻结资金, 跌速, 加强,
  加入, 加紧, 加深, 掉头, 经济学, 经济学家, 不许, 不准, 不得, 不问, 不计, 不顾, 不惜, 不由得, 不约而同, 不知不觉, 不到,
  不够, 不小, 不下, 不起, 没法, 没辙, 没命, 没日没夜, 没几天, 没多久, 没过多久, 没完, 没跑, 没底, 没商量, 无脑, 无情,
  无一幸免, 无不, 无预警, 莫名其妙, 忍不住, 动不动, 说不定, 搞不好, 怪不得, 恨不得, 来不及, 守不守得住, 能不能, 要不要,
  该不该, 行不行, 不是吗, 可能性, 可以, 可见, 可怕, 可谓, 可惜, 认可, 许可, 宁可, 反正, 反应, 反映, 相反, 反复, 违反,
  安全, 全家, 调整(座位|时间|安排), 高中, 高温, 低头, 大爷, 加班, 加油, 加拿大, 加州, 降水, 关注, 关键, 关于, 相关,
  有关, 关系, 海关, 判断, 果断, 停车, 调查显示, 批准, 批发, 检查, 零售价, 零钱, 零部件, 冷门, 小时候, 好不容易, 往外,
  外资行, 不动, 中石油, 中石化, 调整为, 微跌, 微涨, 小涨, 小跌, 略涨, 略跌, 躲跌, 供应商, 涨跌停板, 股东会, 没有一天不,
  不是不, 并非不, 没有不, 没人不, 不能不, 不会不, 不允许, 符合预期, 将近, 即将到期, 麻将, 社会, 会议, 委员会, 机会,
  会见, 一会, 大会, 协会, 峰会, 国会, 议会, 理事会, 学会, 例会, 主要, 重要, 只要, 要求, 需求方, 要素, 要点, 若干, 相应,
  适应, 效应, 对应, 调整结构, 调整优化, 调整和优化, 政策调整, 季节调整, 相应调整,
  经济(社会|政策|体制|周期|金融|合作|工作|领域|效益), (美元|元)/(桶|盎司|吨), 美元每桶, 抵押贷款支持证券,
  (国际|全球|亚洲)金融危机(爆发|)(以来|以后|之后|后|期间|前|时|之前), 次贷危机(以来|后), 抗疫, 存款类, 结构(逐步|)调整,
  经济结构(逐步|)(调整|), 调整转型, 电脑蓝屏, 涨粉, 高基数, 低基数, 高低, 流动性最强, 越(高|低|多|少|大|小),
  (次贷危机|金融危机)(的|)(教训|促使), 长期的调整期, 不变价格, 支农支小, 收益水平, 债券买卖, 放开金融机构, 市场对,
  理财(经理|师|顾问)

# How a figure relates to its subject: the level it reached, the level it left, or the size of the move.
to: to, at, above, below, over, under, past, near, hit, reach, through, toward, towards, →, north of, south of, print,
  touch, kiss, tag, sub, break,
  到, 至, 达, 达到, 高达, 破, 突破, 跌破, 站上, 超过, 逼近, 接近, 为, 低于, 高于,
  (涨|升|跌|降|冲|飙|掉|回落|下降|上升|飙升|下滑|上涨|下跌|放缓|升高|攀升|回升|降低)(到|至),
  (拉|干|炒|弹|顶|摸|抬|提|蹿|窜|砸|打|杀|贬|缩|加|砍)到, 冲上, 跌穿, 收于, 报, 收报, 不到
under: below, under, sub, 低于, 不到, 跌破
from: from, from may,
  从, 由
by: by
# Where a move began. It may stand between a subject and its verb, and keeps its own tag as that verb.
start: 高位(回落|跳水), 从(历史|)高位, 从历史(高点|新高|低位|低点)
# Predicates that tell a direction only before a figure.
needs_figure: off, minus, north of, south of, added, ahead
# Predicates that, before a figure, say only that a level was crossed.
crossing: break
arrow: →
halved: halved, (lost|lose) half, cut in half, (down|fall|drop) by half, 腰斩, (跌|跌去|跌掉|蒸发|缩水|亏)(一半|过半|近半)
third_lost: (lost|lose|down|off|shed|fall|drop|fallen|surrender) (by|) (one|) third,
  (跌|跌去|跌掉|蒸发|缩水|回撤|下跌)(了|)(近|)三分之一
quarter_lost: (lost|lose|down|off|shed|fall|drop) (by|) quarter of, (down|off|lost|surrender|shed|fallen) (by|) quarter,
  (跌|跌去|跌掉|蒸发|缩水|回撤|下跌)(了|)(近|)四分之一
fifth_lost: (lost|lose|down|off|shed|fall|drop) (by|) fifth of, (down|off|lost|surrender|shed|fallen) (by|) fifth,
  (跌|跌去|跌掉|蒸发|缩水|回撤|下跌)(了|)(近|)五分之一
doubled: doubled, tripled, quadrupled,
  翻倍, 翻番, 翻(一|两|几|好几)番, (翻|涨)(几|好几|数)倍, 翻(了|)一倍
# A plain number before one of these counts time or things.
short_span: week, (a|one|1|this|single|last) month, fortnight, weekly, day, session, this week, wk, wks,
  天, 周, 交易日, 星期, (一|1|半|这)个月, 一个多月, 单月, 本月, 本周, 上周, 俩月
long_span: month, year, quarter, decade, ytd, from (peak|top|high|highs), off (peak|highs), twelve months,
  (for|on) the year, for a year, this year, yr, yrs, 12m,
  年, 个月, 季度, 年内, 今年, 去年, 年初, 高点, 最高点, 全年, 上半年, 上年末, (比|较)(最高价|高点|峰值|最高点)
# What makes a move the later one.
sequel: then, now, suddenly, lately, recently, (has|have) since, since then,
  随后, 然后, 接着, 之后, 之后开始, 开始, 最近, 近期, 如今, 现在, 突然, 转眼
# After the level of an index.
index_points: points, 点
counted: straight, consecutive, points, trillion, billion, million, th, st, nd, rd, y, m, k,
  月, 日, 号, 次, 个, 家, 只, 万, 亿, 万亿, 点, 连, 年期, 期

# Words that settle that a text is about markets, beside the subjects and tags that bear no question mark.
market_term: portfolios, traders, hedge funds, asset prices, risk assets, financial markets, bourse, fund managers,
  stock exchange, macro, 投资者, 股民, 基民, 散户, 仓位, 持仓, 基金经理, 盘面, 宏观, 金融市场, 资本市场, 风险资产, 资产价格, 机构投资者
# Words that suggest as much, unless the text also has an off-topic word.
market_hint: market, investors, trading, assets, funds, positions, oil, gold, dollar, bonds, banks, rates, prices,
  credit, debt, currency, sector, policy, index, yuan, pound, euro, government, regulators, sentiment, exports, wages,
  lenders, crude, imports, economic, financial, spreads, industry, businesses, consumers, households, investment,
  futures, shares, chips, inflation, workers, freight,
  市场, 行情, 投资, 基金, 资金, 板块, 政策, 指数, 黄金, 美元, 银行, 监管, 政府, 资产, 账户, 交易, 金融, 债务, 行业,
  机构, 企业, 出口, 消费, 净值, 全球, 期货, 股, 股价, 上市, 退市, 订单, 工厂, 汇率, 主板
# Signs of office life, home life or one company's routine news.
off_topic: laptop, computer, server, printer, wifi, password, app, spreadsheet, Excel, email, website, database,
  software update, browser, phone, office, meeting room, lunch, dinner, coffee, birthday, weekend, holiday, vacation,
  kids, son, daughter, wife, husband, dog, cat, car, traffic, weather, football, tennis, match, team, movie, film,
  novel, doctor, gym, recipe, wedding, school, IT department, CRM, CEO, CFO, the company, its shares, the stock,
  dividend, product launch, appoint, annual meeting, buyback, colleague, boss, trail, mountain, groceries, deliveries,
  its (results|earnings|guidance), projector, client review, fee schedule, compliance, webinar, signature, beneficiary,
  paperwork, invoice, payroll run, kitchen, parking, desks, morale, calendar invite, reschedule, premarket,
  price target, quarterly results, (beat|miss) by (a|two|three|one) (cent|penny), investor day, badminton, golf,
  marathon, fantasy league, cousin, mother, fire drill, elevator, attestation, portal, mailbox, registered staff,
  prohibited, pre clearance, oven, dough, RSVP, vendor, lobby, homework, exam,
  电脑, 服务器, 打印机, 密码, 系统, 网站, 邮件, 手机, 办公室, 会议室, 午饭, 晚饭, 吃饭, 咖啡, 奶茶, 生日, 周末, 假期,
  孩子, 儿子, 女儿, 老婆, 老公, 堵车, 天气, 气温, 比赛, 球队, 电影, 电视剧, 小说, 医生, 健身, 减肥, 体重, 血压, 考试,
  团建, 报销, 同事, 老板, 食堂, 该公司, 某公司, 这家公司, 公司公告, 公司发布, 公司宣布, 董事长, 董事会, 股东大会, 新品,
  季报, 分红, 任命, 辞职, 回访, 风险测评, 双录, 开会, 晨会, 迟到, 请假, 聚餐, 快递, 幼儿园, 补课, 体检, 装修, 物业,
  三季报, 半年报, 年报, 目标价, 董秘, 维持(买入|增持)评级, 羽毛球, 篮球, 足球, 我们队, 打球, 财务总监, 总经理, 扣款,
  妈妈, 爸爸, 数学, 语文, 作业, 辅导

# One of these ties a noun to the one before it: "demand for loans".
preposition: of, in, for, on
# After a preposition, these name a place, and leave the noun before it whole: "activity in most districts".
place: districts, district, regions, areas, nation, country, countries, world, general, line, part, parts of, response,
  some (districts|sectors|areas|regions|contacts|firms|participants|members|countries|segments), Reserve Banks,
  (some|most|many|select|several|few) markets,
  (advanced|foreign|advanced foreign|developed|industrial) (economies|countries)
# Subjects that stand side by side share a predicate only with one of these: 粮价油价齐涨.
together: 齐, 双双, 都, 一起, 同步, 均, 齐飞
# Predicates that tell a level only against a target, and the words for one.
needs_target: below, beneath, under, above, exceed, in excess of, short of,
  低于, 高于, 超过
target: target, objective, goal, mandate, potential, comfort zone, tgt,
  目标
# A high or a low after one of these is not where the subject stands: "13% below the record".
short_of: below, beneath, off, above, under,
  较, 距, 距离, 比
# A rate beside one of these is not a change on the year.
not_yearly: month on month, m/m, mom, (in|for|on) the month, monthly,
  环比
# Spans of a day or less.
day_span: (a|one|single|the) (day|session), hour, overnight, today, yesterday, intraday, this morning, Monday, Tuesday,
  Wednesday, Thursday, Friday,
  单日, 一日, 一天, 当日, 日内, 今天, 今日, 昨天, 昨晚, 一夜, 隔夜, 盘中, 小时, 开盘
# Signs that a text is a desk's own talk, where a mere "bounce" or a sector's fall is about the stock market.
desk_talk: clients, traders, desk, phones, bids, buyers, sellers, dip, my, our, we, I,
  客户, 散户, 股民, 仓位, 盘面, 板块, 大盘, 基民, 涨停, 跌停, 我, 您, 炒, 割
# A phrase that opens with one of these may be about anything: "rate rose" is no hike after "vacancy".
generic: rate, growth, prices, 增速, 增长, 价格, 利率
# A subject after one of these is not the one that moves: 油价因通胀上涨.
aside: against, versus,
  对, 为, 因, 兑, 随, 比
attributive: 的
# What follows one of these and a preposition only says of what: "yields on Treasuries".
measure: yields, spreads, (risk|credit|yield) spreads, ylds
# Amounts grow, and prices do not: one of these is never a market's move.
growing: grow, expand,
  增长, 增加
# A denial of one of these runs on into the clause that gives it: "we do not regard this as a bubble".
opinion: regard, view, think, believe, agree, describe, consider, accept, count, mean, claim, pretend
