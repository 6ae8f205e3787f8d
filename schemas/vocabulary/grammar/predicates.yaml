# What can be said of a subject. A subject with no reading for a kind takes the one named by `else`.
# Where a word is of several kinds, the first that the subject knows wins.
# A question mark is for a word with many other uses: it must stand close to its subject.

up:
  words: up?, rise, higher, climb, gain, increase, advance?, rally, grow?, pick up, tick up, edge up, creep up, go up,
    move up, head higher, push up, drive up, lift?, accelerate, reaccelerate, mount?, build?, heat up, on the rise,
    appreciate, back up?, uptick, expand?, outperform, bid up, grind higher, pop?, swell, bid?, well bid, in demand,
    firm up, push higher, run up, march higher, edge higher, move higher, trend higher, nudge up, reprice higher,
    tack on, green?, north of, break (above|through), reclaim, fivefold, tenfold, not stop (rising|climbing|going up),
    ↑, expansion?, upward, uptrend, upturn, intensify, quicken, step up?, added?, step higher, pickup, buildup, firmer,
    firming, climb back, extend gains, ahead?, drift up, inch up, knock on,
    涨, 升?, 上涨, 上升, 上行, 走高, 攀升, 抬升, 抬头, 升高, 上扬, 增长, 增加, 升温, 加速?, 加快, 拉升, 大涨, 推高,
    推升, 升值, 上冲, 冲高, 领涨, 涨价, 向上, 往上, 提升, 加剧, 走牛, 连涨, 普涨, 收涨, 飘红, 跑赢, 站上, 突破?, 转正,
    (涨|升|冲|上升|上涨|升高|攀升)(到|至), 拉起来, 上了, 上到, 跳涨, 重燃, 拉?, 拉涨, 高开, 连阳, 收红, 翻红, 冲上,
    冲破, 上攻, 上破, 抬?, 抬高, 抬上来, 上来?, (拉|干|炒|弹|顶|摸|抬|提|蹿|窜)到, 新一轮上涨, 涨势, 上探, 走升, 红盘,
    摸到, 起来?, 爬起来, 爬?, 跳空高开, 涨个不停, 加大?, 涨幅, 升幅, 增大, 上移, 增强, 稳中有升, 上行压力, 跃升,
    (跃升|上行|提高|加快)(到|至), 震荡(走高|上涨|回升), 震荡上行, 波动(上行|上升), 重拾(增势|升势), 涨超, 涨逾, 扩张,
    猛上
surge:
  else: up
  words: surge, soar, spike, jump, skyrocket, rocket, shoot up, explode, leap, rip?, rip higher, take off, boom, roar,
    through the roof, on fire, on a tear, go vertical, parabolic, spiral, balloon, doubled, tripled, quadrupled,
    melt up, out of control, fly?, blow out, scream higher, gap up, go (crazy|nuts|wild), go ballistic, moon,
    go bananas, go berserk, blast off, spike up, squeeze higher, run wild, run away, scream, vault, catapult, zoom,
    smash through, limit up, rush?, stampede?,
    暴涨, 飙升, 飙涨, 飙, 猛涨, 疯涨, 飞涨, 急升, 急涨, 激增, 暴增, 猛增, 大增, 井喷, 狂飙, 狂涨, 蹿升, 跳升, 起飞,
    翻倍, 翻番, 爆发?, 爆表, 失控, 涨疯, 涨停, 火爆, 爆棚, 涨上天, (飙|飙升)(到|至), 翻(一|两|几|好几)番,
    (翻|涨)(几|好几|数)倍, 齐飞, 封板, 秒板, 连板, 暴动, 暴拉, 猛拉, 急拉, 狂拉, 直线拉升, 窜, 蹿, 往上窜, 涨飞, 飞天,
    一飞冲天, 大爆发, 杀疯, 翻了倍, 节节攀升, 蹭蹭涨, 噌噌涨, 翻着倍涨, 涨(十|二十|几十|十几)倍, 涨疯了, 翻(了|)一倍
record:
  else: high
  words: record?, record (high|highs|level), (all time|new|fresh|multi year|year|decade) (high|highs), highest, highs?,
    (hit|set|break|at) record, at the highs, near (records|highs), uncharted territory, (highest|most) since,
    the highest (since|in), (new|fresh|another) (all time high|record|record high), (at|to) (another|fresh|new) record,
    (ten|thirty|10|30) year high, yr highs,
    新高, 创新高, 历史新高, 屡创新高, 历史高点, 创纪录, 最高, (十几|十|几|多|两|三|五)年(来|)(新高|最高), 刷新纪录,
    破纪录, 新纪录, 历史最高, 历史极值, 历史上最高
high:
  words: high?, elevated, hot?, hotter, sticky, stubborn, lofty, stretched, rich?, expensive, extreme?, heavy?, huge?,
    massive?, double digit, sky high, above target, persistent, excessive, red hot, steep?, not (come down|budge), nuts,
    crazy?, insane, absurd, silly, ridiculous, eye watering, full?, make no sense, enormous, punishing, nosebleed,
    off the charts, through the ceiling, above?, exceed?, in excess of?, too high, unacceptably high,
    高?, 高企, 高位, 居高不下, 过高, 偏高, 很高, 太高, 贵?, 顽固, 两位数, 下不来, 降不下来, 压不住, 离谱, 上天, 巨大,
    沉重, 天量, 破万亿, 吓人, 惊人, 夸张, 天价, 高得吓人, 高于?, 超过?, 较高, 高位运行
strong:
  else: up
  words: strong, strength, strengthen, stronger, strongest, robust, solid, resilient, healthy?, firm?, good?, great?,
    beat?, blowout, humming, buoyant, brisk, upgrade, roaring, on all cylinders, the (strongest|best) (since|in),
    vigorous, vigor, vigour, rapid, briskly, strongly, solidly, robustly, smartly,
    (fast|rapid|significant|good|solid|strong|healthy|brisk|robust|substantial|vigorous|considerable) (pace|rate|clip),
    above trend, booming, undiminished, better than (expected|forecast|feared),
    强?, 强劲, 走强, 强势, 旺盛, 旺?, 好?, 不错, 超预期?, 亮眼, 景气, 繁荣, 韧性, 坚挺, 火热, 活跃, 高涨, 上修, 放大,
    扎实, 火?, 红火, 喜人, 较快, 快速?, 高速, 平稳(较快|快速), 较旺, 又好又快, 过快, 偏快, 较强, 好于预期,
    (强劲|较快|快速|高速|平稳较快)增长, 有力, 稳健有力
improve:
  else: up
  words: improve, improvement, better?, on the upswing, 改善, 好转, 向好, 稳中向好
mild:
  words: modest, moderate, slight, gradual, (moderate|modest|measured) (pace|rate), so so, unspectacular, plod,
    tick along, respectable,
    温和, 温吞, 不温不火, 不快不慢, 慢吞吞, 不好不坏, L型
slight:
  words: modestly, moderately, slightly, gradually, 小幅, 缓慢
steady:
  words: steady, steadily, decent?, fine?, hold up, intact, chug along, in good shape, okay?, OK?,
    平稳, 稳健, 稳中有进, 平稳运行, 很稳, 没问题, 没毛病, 还行, 尚可, 稳?, 稳步, 稳住
rebound:
  else: up
  words: rebound, bounce, bounce back, recover, recovery, snap back, bottom, bottom out, turn up, come back, revive,
    turn (the|a) corner, stabilise, claw back, off (the|) lows, stop falling,
    off (March|October|June|December|April) low, less bad, find (floor|footing), perk up, on the mend, turn around,
    turnaround, heal, (from|off|above|since) (January|February|March|April|June|October|November|December) (low|bottom),
    (from|off|since) (its|their|) (low|lows|bottom|trough), v shaped,
    反弹, 回升, 回暖, 复苏, 修复, 企稳, 见底, 触底, 止跌, 反转, 触底反弹, 见底回升, 企稳回升, 止跌回升, 收复失地, 涨回,
    回升(到|至), 跌不动, 从底部, 爬坑, 拐点向上, 起死回生, 回血, 拉回, 买回来, 收复, 有起色, 筑底, 探底回升, 低开高走,
    恢复?
down:
  words: down?, fall, drop, decline, lower, slide, slip, sink, dip, retreat, decrease, tumble, slump, sell off, selloff,
    go down, come down, edge down, drift lower, drag down, push down, lose?, loss?, shed?, sag, correct?, correction,
    drawdown, pull back, pullback, depreciate, under pressure, hit hard, take (a|) (hit|beating), hammered, battered, pummelled,
    dump, bleed, slammed, whacked, underperform, dwindle, wobble, sold?, smoked, clobbered, trashed, thumped,
    off (peak|highs|high|record), under attack, turn down, minus?, offered?, red?, gap (down|lower), head lower, trend lower,
    edge lower, move lower, give (back|up gains), marked down, slashed?, skid, swoon, stumble, buckle, puke,
    take it on the chin, beaten up, mauled, savaged, roughed up, punished, break (below|down through), breach, south of,
    lag?, erode, off?, drip lower, taken to the woodshed, at half, half price, not stop (falling|dropping|sliding), ↓,
    downward, downturn, downtrend, trend down, move down, tick down, drift down, take (a|) toll on,
    (down|off|lost|surrender|shed|fallen) (by|) (fifth|quarter), back down, come off from,
    (give|gave|given) (up|back)?, leak, give way,
    half what it was,
    跌, 降?, 下跌, 下降, 下行, 走低, 回落, 下滑, 下挫, 大跌, 回调, 跳水, 重挫, 杀跌, 降低, 减少, 缩水, 贬值, 贬?, 承压,
    下探, 向下, 往下, 领跌, 连跌, 普跌, 收跌, 跌破, 失守, 抛售, 遭抛售, 回撤, 压低, 急跌, 蒸发, 跑输, 砸盘, 亏?, 被砸,
    掉?, (跌|降|掉|回落|下降|下滑|下跌|降低)(到|至), 少了, 大减, 下来?, 探底, 被抛, 急贬, 下坠, 下台阶, 低开, 跌穿,
    击穿, 下破, 破位, 连阴, 收绿, 翻绿, 飘绿, 砸?, 杀?, 下杀, 挨打, 被锤, 被杀, 走贬, (砸|打|杀|贬)到, 跌去, 跌掉, 跌没,
    抹去, 回吐, 滑坡, 滑落, 节节败退, 趴?, 亏钱, 碎蛋, 负收益, 破发, 趴下, 跳空低开, 打对折, 对折, 高开低走, 跌回,
    往下走, 在调, 跌个不停, 止不住(地|)跌, 没有一天不跌, 跌幅, 降幅, 下移, 稳中有降, 下行压力, 下跌压力, 走软, 受到冲击,
    低了, 高位回落, 高位跳水, 震荡下行, 震荡回落, 震荡走低, 震荡下跌, 冲高回落, 往下滑, 跌超, 跌逾, 急刹车, 波动(下行|下跌|回落), 磨下来
trouble:
  words: trouble, distress, stress, strain, wobble, teeter, on the brink, shaky, fragile, under pressure, crisis,
    losses, struggle, at risk, bleed, on the ropes, in the crosshairs, life support, hole, reel, creak, on the hook,
    on watch, under review, under siege, impaired, turmoil, disruption, dislocation, in trouble,
    出事, 出问题, 危机, 困境, 出险, 告急, 承压, 巨亏, 亏损, 摇摇欲坠, 撑不住, 扛不住, 岌岌可危, 资金链, 不稳, 顶不住,
    快不行, 窟窿, 命悬一线, 风雨飘摇, 传闻不断, 被盯上, 动荡
fail:
  else: trouble
  words: fail, failure, collapse, go (under|bust|bankrupt|belly up), bankrupt, bankruptcy, insolvent, blow up, blowup,
    implode, seized?, taken over, fold?, topple, shut down, wiped out, close?, go broke, go to the wall, go pop,
    keel over, wound up, liquidated, shutter, file for (bankruptcy|chapter 11), carried out?, marked to zero,
    shut (its|their) doors, close (its|their) doors, are gone, broken up,
    倒闭, 破产, 倒下, 倒了, 垮, 垮掉, 暴雷, 爆雷, 爆仓, 接管, 关闭, 关门, 清盘, 资不抵债, 倒?, 倒掉, 爆了, 爆掉, 炸了,
    跑路, 被托管, 被接管, 倒了一片, 全没了, 没了?
plunge:
  else: down
  words: plunge, plummet, crash, collapse, crater, tank, nosedive, dive, free fall, freefall, meltdown, melt down, rout,
    implode, crushed, halved, wiped out, off a cliff, bloodbath, carnage, massacre, obliterated, destroyed, smashed,
    decimated, (lost|lose) half, cut in half, bust, tailspin, routed, killed?,
    (lost|lose|down|off|shed|fall|drop) (by|) (third|quarter of|fifth of), (down|fall|drop) by half, annihilated,
    slaughtered, butchered, nuked, wrecked, torched, vaporised, vaporized, demolished, eviscerated, cave in,
    bottom fall out, through the floor, fall apart, fall out of bed, death spiral, limit down, cents on the dollar,
    wipeout, blow up, take apart, go to zero, written down to (nil|zero), murdered,
    暴跌, 崩盘, 崩?, 崩了, 崩溃, 崩塌, 狂跌, 狂泻, 猛跌, 雪崩, 腰斩, 断崖, 断崖式下跌, 骤降, 锐减, 暴降, 血洗, 跌惨,
    跌崩, 一泻千里, 暴贬, 塌方, 惨跌, (跌|跌去|跌掉|蒸发|缩水|亏)(一半|过半|近半), 崩跌, 直线下坠, 急转直下, 跌停, 闪崩,
    塌, 垮, 崩掉, 大崩, 跌爆, 跌麻, 跌穿地板, 跌成狗, 打骨折, 骨折, 脚踝斩, 膝盖斩, 暴挫, 狂贬, 自由落体, 一落千丈,
    飞流直下, 溃败, 惨不忍睹, 废纸, (跌|跌去|跌掉|蒸发|缩水)(三|四)分之一, 归零
# A fall only of what is traded: of anything else, it is an adjustment.
correct:
  words: 调整?
grind_down:
  else: down
  words: grind (lower|down), bear market, bear territory, 阴跌, 走熊, 熊市, 跌跌不休
bull:
  else: up
  words: bull market, bull run, 牛市, 大牛市
cool:
  else: down
  words: cool, cool off, cool down, ease, slow, slow down, slowdown, slower, decelerate, recede, subside, fade, abate,
    peak, roll over, top out, come off, lose (steam|momentum), stall, tamed, under control,
    stop (rising|climbing|going up), come off the boil, plateau, drift down, run out of steam, sputter out, moderated,
    moderation, slacken, taper off, level off, flatten, deceleration, diminish, lessen, wane, ebb, ease off,
    throttle back,
    降温, 放缓, 减速, 见顶, 缓解, 缓和, 趋缓, 消退, 退潮, 熄火, 得到控制, 控制住, 压下来, 放缓(到|至), 涨不动, 不涨了,
    降下来, 回头, 拐头, 慢下来, 失速, 减缓, 放慢, 减弱, 趋弱, 减轻, 走缓, 没劲
weak:
  else: down
  words: weak, weaken, weaker, weakness, weakest, soft?, soften, softer, sluggish, poor?, bad?, awful, terrible, dismal,
    disappoint, miss?, deteriorate, falter, struggle, sputter, anaemic, anemic, lacklustre, stagnant, stagnate, crack?,
    suffer, dead?, tepid, sour, fragile, downgrade, in the doldrums, ugly, grim, lousy, hurt, worst, break?, shaky,
    horrendous, horrible, dreadful, abysmal, rotten, dire, bleak, limp, flagging, moribund, in the tank, in the dumps,
    on its knees, in the toilet, stinker, the (weakest|worst|softest) (since|in), slack, subpar, below trend,
    deterioration, lackluster, listless, only slightly, darken, gloomy,
    (slow|sluggish|slower|subdued|weak|anemic|subpar) (pace|rate),
    弱?, 疲软, 疲弱, 走弱, 转弱, 低迷, 不振, 乏力, 差?, 不好, 不佳, 不行, 恶化, 不及预期, 低于预期, 萎靡, 惨淡, 冷清,
    不足, 糟糕, 难看, 遇冷, 冷?, 下修, 停滞, 起不来, 没起色, 没有起色, 不景气, 受损, 受挫, 拉胯, 一般?, 半死不活,
    没人要, 守不住, 一塌糊涂, 烂?, 稀烂, 很惨, 惨?, 没见起色, 不见起色, 毫无起色, 趴着, 趴窝, 凉?, 凉凉, 熄火, 上不去,
    不给力, 一蹶不振, 低于荣枯线, 冰冷, 疲态, 上不来, 全完了, 完蛋, 严峻, 脆弱, 偏弱, 较弱, 动力不足, 陷入停滞, 黯淡,
    力度较弱, 缺乏动力, 软?
worse:
  else: weak
  words: worsen, worse
shrink:
  else: weak
  words: shrink, contracting, contracted, contraction, negative?, below zero,
    yield (less than nothing|negative|below zero), to contract,
    萎缩, 收缩, 负增长, 转负, 为负, 负值, 跌成负
low:
  words: low?, lows?, lowest, (record|all time|new|multi year|year|decade) (low|lows), subdued, muted, tame?, benign,
    cheap, depressed, rock bottom, thin?, light?, contained, mild, quiet?, calm, dormant, asleep, attractive, anchored,
    tiny, minimal, single digit, dirt cheap, on the floor, in the basement,
    (hit|set|at|to) (record|all time|new|fresh) low, the lowest (since|in), limited, restrained, in check, quiescent,
    negligible, nonexistent, well behaved, undershoot, behave, barely visible, (ten|thirty|10|30) year low,
    low rates of,
    低?, 低位, 新低, 创新低, 最低, 偏低, 很低, 极低, 低点, 便宜, 底部, 清淡, 地量, 可控, 冰点, 历史底部, 地板,
    (十几|十|几|多|两|三|五)年(来|)(低点|新低|最低), 很小, 小?, 个位数, 低得可怜, 趴在地上, 破(1|2|一), 较低, 不高,
    低位运行, 受控, 回落至低位, 仅?, 不及?, 只有?, 不到?, 历史上最低
under:
  else: low
  words: below?, beneath?, under?, short of?, 低于?
zero:
  else: low
  words: zero?, (near|at|to|around) zero, (still|stay|remain|pinned|stuck|hold) at zero,
    零?, (到|至|接近|为)零, 归零
flat:
  words: flat?, sideways, range bound, rangebound, go nowhere, stuck?, stable, unchanged, reasonable, fair?, average?,
    flatline, tread water, chop around, little changed, little change, mixed?, narrow range,
    (drift|trade|stuck|move|bounce) between, standstill,
    横盘, 震荡, 盘整, 持平, 稳定, 合理, 适中, 中性, 不变, 没(什么|有|)方向, 来回磨, 原地踏步, 来回震荡, 不上不下,
    基本稳定, 保持稳定, 涨跌互现, 分化, 横着, 窄幅(整理|震荡|波动), 区间震荡, 来回, 上下磨, 晃, 磨?, 沉闷, 没怎么动,
    基本持平, 走平, 没动, 趴着不动, 横?, 打转, 拉锯, 磨底?, 来回蹭
widen:
  words: widen, wider, wide?, blow out, gap out, gap wider, balloon, widest, the widest (since|in),
    走阔, 扩大, 走扩, 拉大, 飙阔, 拉宽, 走宽
narrow:
  words: narrow, narrower, compress,
    收窄, 压缩, 缩窄, 缩到, 缩至, 只剩

raise:
  words: raise, hike, lift?, jack up, ratchet up, put up, nudge up, bump up, boost?, increase?,
    上调, 提高, 调高, 调升, 加?, 提?, 上提, 提到, 加码, 提高(到|至), 上调(到|至)
cut:
  words: cut, slash, lowered, lower, reduce, reduction, trim, cut back, shave, chop, pare, decrease?,
    下调, 调降, 调低, 降低, 削减, 降?, 砍?, 降(到|至), 砍到, 减半, 打折, 下限取消, 取消下限, 下调(到|至), 下调至
keep:
  words: keep, maintain, leave, hold, retain, 维持, 保持?, 不变
pause:
  words: pause, on hold, hold steady, stand pat, done?, finished?, stop?, skip?, patient, on the sidelines,
    (keep|leave|hold) (unchanged|steady), wait and see, (stay|remain) on hold, no change,
    暂停, 按兵不动, 停手, 收手, 维持不变, 保持不变
tight:
  words: tight, tighten, tighter, squeeze, restrictive, drain, scarce, stress, strain, mop up, withdraw?, tightest,
    clamp, choke, choke off, starve, siphon, tightness, stringent, stricter, strict, impaired,
    less (favorable|favourable|accommodative|available), restraint, less (supportive|easy|loose|ample|plentiful),
    紧?, 紧张, 收紧, 趋紧, 偏紧, 吃紧, 从紧, 趋严, 回笼, 抽走, 鹰?, 收?, 卡死, 卡紧, 抽紧, 紧绷, 收钱, 收口, 不给钱,
    不放水, 锁短放长, 紧到, 收缩?
freeze:
  else: tight
  words: freeze, freeze up, seize up, dry up, evaporate, vanish, disappear, shut?, lock up, gum up, jam, grind to halt,
    slam shut, dry,
    冻结, 枯竭, 消失, 断裂, 冰封, 停摆, 没了, 断了, 断?, 冻住, 卡住, 断流, 关死, 干涸, 取不出, 提不出, 取不了
loose:
  words: loose, loosen, looser, ease, easy, easier, relax, ample, abundant, plentiful, plenty, accommodative, inject,
    pump, flood, cheap, wide open, gush, slosh, awash, supportive, favorable, favourable, readily available, flush,
    松?, 宽松, 放松, 充裕, 充足, 泛滥, 宽裕, 松绑, 转松, 注入, 投放, 放开, 放宽, 过剩, 敞开, 鸽?, 泛滥成灾, 开闸, 撒钱,
    管够, 很松, 放松了, 合理充裕
flow_in:
  words: inflows, (pour|flow|flood|pile|rush|come|stream|move|jump|crowd) (in|into|back), buy?, buying spree, snap up,
    return?, chase, switch into, (plough|plow|stampede|swarm|pack|wade|barrel) (in|into), load up, scoop up, gobble up,
    lap up, (queue|line up) to buy, not get enough,
    流入, 净流入, 涌入, 涌进, 入场, 进场, 入市, 买入, 净买入, 加仓, 增持, 回流, 抢筹, 扫货, 抄底, 蜂拥, 冲进, 爆买,
    狂买, 杀入, 排队, 抢?, 买?, 搬?, 涌向, 净买, 猛买, 抢着买, 跑步进场, 冲进来, 涌来, 挤进, 挤满, 扎进, 杀进, 大买,
    回来?, 杀回来
flow_out:
  words: outflows, (pour|flow|pull|rush|get|move|bail) out, flee, leave?, exit?, exodus, sell?, dump, withdraw, pull?,
    flight, (run|rush|head) for (door|exit), bolt, yank, stampede out, (head|make) for (hills|exits), cut and run,
    desert, shun, offload, unload, walk out, drain (out|away), haemorrhage, hemorrhage, liquidate, repatriate, go home,
    head home,
    流出, 净流出, 撤离, 撤出, 出逃, 外流, 外逃, 卖出, 净卖出, 减仓, 撤退, 离场, 跑?, 抛售, 流失, 撤资, 逃离, 狂卖, 砸盘,
    转钱, 转走, 取钱, 提款, 撤?, 砍?, 卖?, 抛?, 净卖, 甩卖, 猛卖, 出走, 跑光, 跑路, 清仓, 提走, 取走, 搬走, 抽离,
    夺路而逃, 砍仓, 往外(流|跑|撤|走), 跑了
default:
  else: trouble
  words: default, miss (payment|coupon|interest payment|bond payment), not (pay|repay|service), restructure,
    not (roll|refinance), (skip|miss) (payment|coupon|interest|maturity|repayment), stop paying,
    not make (payment|payroll), stiff,
    违约, 债务违约, 还不(上|起)(钱|债|), 资金链断裂, 逾期, 债务重组, 不还, 不还钱, 兑不出, 兑不了, 兑付不了, 付不出,
    展期, 躺平不还, 赖账, 无力偿还, 未能兑付
rescue:
  words: step in, intervene, intervention, rescue, come to the rescue, prop up, backstop, pledge?, guarantee?, ride to,
    (promise|provide|offer|supply|pledge) (liquidity|emergency liquidity|cash), forced in, wade in, throw lifeline,
    stand behind, ride in, put floor under,
    出手, 救市, 干预, 介入, 托底, 兜底, 力挺, 驰援, 承诺?, 提供(充足|紧急)流动性, 下场, 救场, 救火, 紧急出手, 亲自下场,
    托住, 撑腰
crack_down:
  words: crack down, crackdown, clamp down, go after, ban?, probe, investigate, fined, rein in, target?, outlaw,
    blacklisted, raid, summon, antitrust probe, under (investigation|scrutiny), come down hard, penalise, penalize,
    打击, 严查, 整顿, 整治, 叫停, 重拳, 严打, 处罚, 清理, 打压, 查?, 批?, 出新规, 挨罚, 被罚, 罚款, 重罚, 被查, 立案,
    封杀, 取缔, 禁止, 一刀切, 团灭, 严管, 清退, 下架, 敲打, 铁拳, 挨锤, 不许, 不得, 不准, 被点名
warn:
  words: warn, caution?, 警告, 警示, 提示风险, 降温, 泼冷水
buy_bonds:
  words: (buy|purchase) (bonds|Treasuries|gilts|assets|government bonds|mortgage bonds), (买|购买|买入)(债|国债|债券|资产)
buy_stocks:
  words: (buy|purchase) (stocks|shares|equities|ETFs), (买|购买|买入|增持)(股票|ETF|蓝筹), 入市
new_tool:
  else: rescue
  words: new (facility|lending programme), 新工具, 提供流动性
press:
  words: lean on, pressure, pressure on, bully, attack, bash, threaten, fire?, sack, browbeat, berate, badger, hector,
    oust, purge,
    施压, 炮轰, 威胁, 撤换, 开除, 解雇, 炒掉, 痛骂, 换人
shut:
  words: shut, shut down, close?, halt, cut off, disrupt, knocked out, idle, block, offline, go dark, dark?, down tools,
    stop?, mined, choked, threaten to close,
    关?, 关停, 关闭, 停?, 中断, 切断, 受阻, 瘫痪, 淘汰, 停摆, 停运, 停工, 封?, 被封, 被炸, 断供, 掐断, 堵?, 停线, 停炉,
    炸?
spend:
  words: spend, splurge, spending spree, hand out, throw money, splash out, open (wallet|chequebook|checkbook),
    撒钱, 砸钱, 发力, 加码, 花钱, 买买买, 大撒钱

taxed:
  words: (tax|levy|duty|surcharge) on,
    加税, 征税, 加征, 征收
saved:
  words: rescued by, (get|need|seek) (rescue|lifeline), lifeline,
    被救, 获救, 求救
burn:
  words: burn, burn through, run (out|down|low|dry), deplete, exhausted, use up, run out of,
    烧, 烧掉, 烧光, 耗尽, 消耗, 打光, 见底, 用光
scarce:
  words: scarce, run short, in short supply, not keep up, rationed,
    紧缺, 奇缺, 告急, 不够用, 跟不上, 断货
snapped_up:
  words: sold out, snapped up, fly off shelves,
    售罄, 秒光, 卖光, 卖爆, 疯抢, 抢光, 抢购, 卖断货, 一抢而空, 卖疯, 靠抢, 人挤人, 抢疯
underwater:
  words: underwater, under water, paper losses,
    浮亏
flop:
  words: flop, tail, bomb, go badly, undersubscribed,
    流标, 流拍
defend:
  words: defend, defence of, fight for,
    捍卫, 死守, 力保, 保卫
unpegged:
  words: abandon, scrap, give up, give up on, let go, float, ditch, cut loose, give way, pull?, remove?, forced out,
    crash out, ejected,
    放弃, 弃守, 不守, 脱钩, 自由浮动, 取消
cornered:
  words: stuck, trapped, cornered, hamstrung, paralysed, paralyzed, not (move|ease|help|win), out of (ammo|ammunition|bullets|room),
    (绑|捆|束缚)(住|)(手脚|了手脚), 掣肘, 束手束脚, 束手无策, 动弹不得, 不敢(动|松|降息), 没(有|)(子弹|空间|牌)
late:
  words: too (late|slow), asleep, in denial, drag feet, sit on hands, play catch up,
    动作太慢, 反应(太慢|迟钝), 后知后觉, 装睡, 嘴硬
relent:
  words: blink, cave, cave in, back (off|down), relent, U-turn, change (tune|course|tack), reverse course, soften (tone|stance),
    服软, 认怂, 改口, 松口, 掉头, 转向?, 大转弯, 急转弯
reassure:
  words: reassure, soothe, talk up, cheer on, vow (support|to support), egg on,
    发声, 安抚, 打气, 表态(支持|力挺), 站台, 鼓劲, 定心丸
faked:
  words: fake, cooked, falsify, fabricate, doctored, fiddle, made up, fictitious, bogus,
    编的, 假的, 作假, 注水, 虚构, 伪造
seized:
  words: confiscate, impound, immobilise,
    冻?, 没收, 扣押
sealed:
  words: sealed, seal off, cordon off,
    封了, 封闭
sour:
  words: go bad, go sour, turn bad, not be repaid,
    收不回, 变(成|)坏账, 烂掉
