export const STYLE = `
*{box-sizing:border-box}
body{margin:0;background:#faf6ee;color:#1d2420;font:1rem/1.5 system-ui,sans-serif;overflow-wrap:anywhere}
a{color:#14532d}
header{background:#14532d;padding:.5rem 1rem;display:flex;flex-wrap:wrap;gap:0 1.25rem}
header a{color:#fff;padding:.4rem 0}
header a:first-child{font-weight:700;text-decoration:none;margin-right:auto}
.page{max-width:72rem;margin:auto;padding:1rem}
main{min-width:0}
nav ul{list-style:none;margin:0;padding:0}
nav a{display:inline-block;padding:.25rem 0}
[aria-current]{font-weight:700;text-decoration:none}
.topics{display:none}
.names{display:flex;flex-wrap:wrap;gap:0 1rem}
h1{margin:.25rem 0 .5rem;font-size:1.75rem;line-height:1.2}
h2{margin:0 0 .5rem;font-size:1.25rem;line-height:1.3}
h3{margin:1.25rem 0 .25rem;font-size:1rem}
p{max-width:46rem}
section{margin:1.25rem 0;scroll-margin:.5rem;padding:1rem;background:#fff;border:1px solid #e7e0d2;border-radius:.75rem}
section p{margin:.4rem 0}
small{color:#556058;font-size:.875rem}
code,pre,.method{font-family:ui-monospace,monospace;font-size:.875rem}
pre{margin:.25rem 0;padding:.75rem;background:#faf6ee;border-radius:.5rem;white-space:pre-wrap}
.method{padding:.1rem .4rem;background:#e6f0e3;color:#0c3a1e;border-radius:.25rem;font-weight:700}
.route code,dt code{font-weight:700}
summary{padding:.1rem 0;color:#14532d;font-size:.875rem;cursor:pointer}
dl{margin:.5rem 0 0}
dl>div{padding:.4rem 0;border-top:1px solid #e7e0d2}
dd{margin:0 0 0 .75rem;min-width:0}
dd p{margin:0}
@media(min-width:56rem){
.page{display:grid;grid-template-columns:9rem 1fr;gap:2rem;align-items:start}
.topics{display:block;position:sticky;top:1rem;max-height:calc(100vh - 2rem);overflow:auto}
section{padding:1.25rem 1.5rem}
dl>div{display:grid;grid-template-columns:15rem 1fr}
main>dl>div{grid-template-columns:1fr 1fr}
dd dl>div{display:block}
}`;
