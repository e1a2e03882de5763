#pragma once

#include <string_view>

namespace ledgehound::report {

/// For the page and its pictures. The colours that carry meaning are safe for colour-blind readers.
inline constexpr std::string_view styleSheet = R"css(
:root{color-scheme:light dark;--page:#f5f4f0;--card:#fff;--ink:#1d2230;--dim:#5d6577;--rule:#e2e2e0;--air:#f1f3f7;
--rock:#aab1c2;--good:#00785a;--bad:#b8400a;--link:#0b62a8;--novice:#e69f00;--average:#2f8fd0;--expert:#c4679c}
@media screen and (prefers-color-scheme:dark){:root{--page:#11141c;--card:#1a1f2b;--ink:#e4e8f1;--dim:#9aa4b8;
--rule:#2c3344;--air:#141822;--rock:#454d6b;--good:#3fe0c5;--bad:#ff9a62;--link:#7cc4ff;--average:#56b4e9}}
*{box-sizing:border-box;print-color-adjust:exact;-webkit-print-color-adjust:exact}
body{margin:0 auto;max-width:1080px;padding:40px 20px;background:var(--page);color:var(--ink);
font:15px/1.5 system-ui,sans-serif;overflow-wrap:break-word}
h1{margin:0 0 20px;font-size:36px;line-height:1.2}h1 small{font-size:20px;font-weight:400;color:var(--dim)}
h2{margin:0 0 8px;font-size:21px}h3{margin:0 0 8px;font-size:16px}
h3 small{font-size:13px;font-weight:400;color:var(--dim)}
p{margin:0 0 14px}a{color:var(--link)}ul{margin:0;padding-left:20px}li{margin:4px 0}
.brand{margin:0;font-size:12px;letter-spacing:.12em;text-transform:uppercase}.brand,.note,summary{color:var(--dim)}
section{margin:0 0 20px;padding:22px 24px;background:var(--card);border:1px solid var(--rule);border-radius:10px}
section>:last-child{margin-bottom:0}
.good{--tone:var(--good)}.bad{--tone:var(--bad)}
.verdict{border-left:6px solid var(--tone)}.verdict h2{color:var(--tone)}
.warnings{display:grid;grid-template-columns:max-content minmax(0,1fr);gap:8px 14px;margin:14px 0 0}
.warnings dd{margin:0}.warnings dt{align-self:start;text-align:center;padding:1px 10px;border:1px solid;
border-radius:12px;font-size:13px;color:var(--bad)}
.scroll{overflow-x:auto;margin:0 0 18px}
table{width:100%;border-collapse:collapse;font-size:14px;font-variant-numeric:tabular-nums}
th,td{padding:6px 12px;border-bottom:1px solid var(--rule);text-align:left}
th{font-size:12px;font-weight:600;color:var(--dim)}.figure{text-align:right;white-space:nowrap}
summary{cursor:pointer;margin-bottom:10px}
.row{display:flex;flex-wrap:wrap;gap:12px;align-items:flex-start;margin:0 0 14px}
.maps{display:grid;grid-template-columns:repeat(auto-fill,minmax(min(320px,100%),1fr));gap:16px;margin-top:14px}
@media(min-width:1000px){.maps{grid-template-columns:1fr 1fr}}
figure{display:flex;flex-direction:column;margin:0;padding:14px;border:1px solid var(--rule);border-radius:8px}
figure svg{margin:auto auto 0}
svg{display:block;max-width:100%;height:auto;font-size:12px}
text{fill:var(--ink)}.dim{fill:var(--dim)}.mid{text-anchor:middle}.end{text-anchor:end}.strong{font-weight:600}
.halo{stroke:var(--air);stroke-width:4;stroke-linejoin:round;paint-order:stroke}
.on-dark,.on-light{text-anchor:middle;font-size:11px;fill:#fff}.on-light{fill:#10131a}
.rule{stroke:var(--rule)}.stem{stroke:var(--ink)}.whisker{stroke:var(--ink);stroke-width:2}
.trigger,.worst,.outline,.ring{fill:none;stroke:var(--ink);stroke-width:1.5;pointer-events:none}
.trigger{stroke-dasharray:6 4}.worst{stroke:#f0592b;stroke-width:3}.ring{stroke:var(--dim);stroke-width:1.2}
.outline{rx:5px;opacity:.7}.body{rx:5px;fill:var(--rock)}.nose{fill:var(--ink)}
.miss{fill:var(--rock);opacity:.22}.doom{fill:#8a1c0c}.cross{stroke:#fff;stroke-width:2}.quick{fill:#ffb27a}
.air{fill:var(--air)}.solid{color:var(--rock)}.one_way{color:#9a6a52}.ladder{color:#b8985c88}.door{color:#8f7fd8}
.hazard{color:#e5484d}.forbidden{color:#e5484d33}
.solid,.one_way,.ladder,.door,.hazard,.forbidden,.pin,.bar,.band{fill:currentColor}
.solid{stroke:currentColor;stroke-width:.7}.edge{fill:none;stroke:currentColor;stroke-width:4}
.stretch{stroke:currentColor;stroke-width:6;stroke-linecap:round}.reached{color:var(--good);stroke-width:3}
.cheese,.free_kill{color:#f0b400}.safe_spot{color:#56b4e9}.trap{color:#dd8fbb}.stuck{color:#ff7d45}
.novice{color:var(--novice)}.average{color:var(--average)}.expert{color:var(--expert)}
.band{opacity:.18}.curve{fill:none;stroke:currentColor;stroke-width:2.5;stroke-linejoin:round}
.curve.novice{stroke-dasharray:2 4}.curve.expert{stroke-dasharray:9 4}
@media print{body{padding:0;background:none;font-size:12px}section{padding:12px 0;border-width:1px 0 0;border-radius:0}
.verdict{padding-left:14px}figure,tr,.row{break-inside:avoid}h2,h3,.note{break-after:avoid}
.row{gap:6px;zoom:.68}table{font-size:11px}th,td{padding:4px 6px}.maps{grid-template-columns:1fr 1fr}}
)css";

} // namespace ledgehound::report
