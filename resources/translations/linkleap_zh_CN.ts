<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Autosave</name>
    <message>
        <source>Your last work could not be resumed. Its file has been kept.</source>
        <translation>无法恢复上次的进度。原文件已保留。</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>Flowers match, and so do seasons</source>
        <translation>花牌互配，季节牌互配</translation>
    </message>
    <message>
        <source>Link partners</source>
        <translation>把搭档连起来</translation>
    </message>
</context>
<context>
    <name>BoardFile</name>
    <message>
        <source>%1 follows a closing quote; a quote inside a face is written twice</source>
        <translation>结束引号后面还有 %1；牌面中的引号要连写两个</translation>
    </message>
    <message>
        <source>a face cannot be empty; an empty cell is a dot</source>
        <translation>牌面不能为空；空格子请用一个点表示</translation>
    </message>
    <message>
        <source>%1 holds a quote: put the face in quotes, and write its own quote twice</source>
        <translation>%1 含有引号：请给牌面加上引号，并把其中的引号连写两个</translation>
    </message>
    <message>
        <source>a board has at most %1 rows</source>
        <translation>棋盘最多 %1 行</translation>
    </message>
    <message>
        <source>settings go above the rows of the board</source>
        <translation>设置项应写在棋盘各行之前</translation>
    </message>
    <message>
        <source>the setting %1 is given twice</source>
        <translation>设置项 %1 出现了两次</translation>
    </message>
    <message>
        <source>segments is a whole number from 1, or any, not %1</source>
        <translation>segments 应为不小于 1 的整数或 any，而不是 %1</translation>
    </message>
    <message>
        <source>border is open or closed, not %1</source>
        <translation>border 应为 open 或 closed，而不是 %1</translation>
    </message>
    <message>
        <source>The first row, %1, was taken as the board&apos;s name.</source>
        <translation>已将第一行 %1 用作棋盘名称。</translation>
    </message>
    <message>
        <source>The first row, %1, was left out as a title, since the board has a name.</source>
        <translation>棋盘已有名称，因此第一行 %1 被视为标题而略去。</translation>
    </message>
    <message>
        <source>the rows start with different numbers of spaces; an empty cell is a dot</source>
        <translation>各行开头的空格数不同；空格子请用一个点表示</translation>
    </message>
    <message>
        <source>only KMahjongg layouts v1.0 and v1.1 can be read, not %1</source>
        <translation>只能读取 KMahjongg v1.0 和 v1.1 布局，不能读取 %1</translation>
    </message>
    <message>
        <source>Only the bottom layer of the layout was read.</source>
        <translation>只读取了布局的最底层。</translation>
    </message>
    <message>
        <source>a layout&apos;s sizes are from 1 to %1, not %2</source>
        <translation>布局的尺寸应在 1 到 %1 之间，而不是 %2</translation>
    </message>
    <message>
        <source>the layout ends before row %1 of %2</source>
        <translation>布局应有 %2 行，但在第 %1 行之前就结束了</translation>
    </message>
    <message>
        <source>a layout&apos;s row may hold only dots and the digits 1 to 4, not %1</source>
        <translation>布局的行只能包含点和数字 1 到 4，不能包含 %1</translation>
    </message>
    <message>
        <source>the row is %1 wide, but the layout is %2 wide</source>
        <translation>此行宽度为 %1，但布局宽度为 %2</translation>
    </message>
    <message>
        <source>%1 was taken as the separator.</source>
        <translation>已将 %1 视为分隔符。</translation>
    </message>
    <message>
        <source>The file was read as a KMahjongg layout.</source>
        <translation>文件已按 KMahjongg 布局读取。</translation>
    </message>
    <message>
        <source>the row has a heading and no cells</source>
        <translation>此行只有表头，没有格子</translation>
    </message>
    <message>
        <source>The first row and the first column were left out as headings.</source>
        <translation>第一行和第一列被视为表头而略去。</translation>
    </message>
    <message>
        <source>Whole numbers were read by their value: %1 is %2.</source>
        <translation>整数按数值读取：%1 即 %2。</translation>
    </message>
    <message>
        <source>0 was read as a face, since %1 is not a number.</source>
        <translation>%1 不是数字，因此 0 被读作牌面。</translation>
    </message>
    <message>
        <source>Read as empty: %1.</source>
        <translation>读作空格子：%1。</translation>
    </message>
    <message>
        <source>Read as walls: %1.</source>
        <translation>读作墙：%1。</translation>
    </message>
    <message>
        <source>The grid was read as a shape, with %1 for a tile to be dealt.</source>
        <translation>已读作棋盘形状，%1 表示待发的牌。</translation>
    </message>
    <message>
        <source>The comma that ends each row adds no column.</source>
        <translation>每行末尾的逗号不算作一列。</translation>
    </message>
    <message>
        <source>Short rows were filled out with empty cells, first on line %1.</source>
        <translation>较短的行已用空格子补齐，最早出现在第 %1 行。</translation>
    </message>
    <message>
        <source>gravity is one of %1, not %2</source>
        <translation>gravity 应为 %1 之一，而不是 %2</translation>
    </message>
    <message>
        <source>show is pictures or text, not %1</source>
        <translation>show 应为 pictures 或 text，而不是 %1</translation>
    </message>
    <message>
        <source>faces is a whole number from 1 to 65536, not %1</source>
        <translation>faces 应为 1 至 65536 的整数，而不是 %1</translation>
    </message>
    <message>
        <source>difficulty is easy, normal, hard or expert, not %1</source>
        <translation>difficulty 应为 easy、normal、hard 或 expert，而不是 %1</translation>
    </message>
    <message>
        <source>match needs the labels that match, as in: match: sun moon</source>
        <translation>match 后面要写出互相配对的文字，例如：match: sun 太阳</translation>
    </message>
    <message>
        <source>a picture is at most %1 KB</source>
        <translation>一张图片最大为 %1 KB</translation>
    </message>
    <message>
        <source>picture needs a label, and then a PNG or JPEG file in Base64</source>
        <translation>picture 后面要先写牌面，再写 Base64 编码的 PNG 或 JPEG 文件</translation>
    </message>
    <message>
        <source>%1 has two pictures</source>
        <translation>%1 有两张图片</translation>
    </message>
    <message>
        <source>unknown setting %1; the settings are %2</source>
        <translation>未知的设置 %1；可用的设置有 %2</translation>
    </message>
    <message>
        <source>pair needs two labels, as in: pair: &quot;ice cream&quot; glace</source>
        <translation>pair 需要两个标签，例如：pair: &quot;ice cream&quot; 冰淇淋</translation>
    </message>
    <message>
        <source>a board&apos;s match and pair lines hold at most %1 labels</source>
        <translation>一个棋盘的 match 和 pair 行最多包含 %1 个标签</translation>
    </message>
    <message>
        <source>%1 is in both a pair and a match; it can be in only one of the two</source>
        <translation>%1 同时出现在 pair 和 match 中；它只能属于其中一种</translation>
    </message>
    <message>
        <source>a board&apos;s ice, lock and hidden lines name at most %1 cells</source>
        <translation>一个棋盘的 ice、lock 和 hidden 行最多列出 %1 个格子</translation>
    </message>
    <message>
        <source>this needs cells, each as its column and its row from 1, as in: %1</source>
        <translation>这里需要格子，每个写成从 1 起的列号和行号，例如：%1</translation>
    </message>
    <message>
        <source>ice needs gravity: none</source>
        <translation>ice 需要 gravity: none</translation>
    </message>
    <message>
        <source>there is no tile at %1</source>
        <translation>%1 处没有牌</translation>
    </message>
    <message>
        <source>%1 is outside the board</source>
        <translation>%1 在棋盘之外</translation>
    </message>
</context>
<context>
    <name>Contest</name>
    <message>
        <source>Side by side</source>
        <translation>同屏对决</translation>
    </message>
    <message>
        <source>Take turns</source>
        <translation>轮流玩</translation>
    </message>
</context>
<context>
    <name>DesignCommands</name>
    <message>
        <source>&amp;Brush</source>
        <translation>画笔(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Line</source>
        <translation>直线(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Rectangle</source>
        <translation>矩形(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation>填充(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Select and Move</source>
        <translation>选择和移动(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Hand</source>
        <translation>抓手(&amp;H)</translation>
    </message>
    <message>
        <source>Link &amp;Probe</source>
        <translation>连线探测(&amp;P)</translation>
    </message>
    <message>
        <source>? &amp;Tile</source>
        <translation>问号牌(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Wall</source>
        <translation>墙(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Eraser</source>
        <translation>橡皮擦(&amp;E)</translation>
    </message>
    <message>
        <source>Flip &amp;Left to Right</source>
        <translation>左右翻转(&amp;L)</translation>
    </message>
    <message>
        <source>Flip Top to &amp;Bottom</source>
        <translation>上下翻转(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Rotate Clockwise</source>
        <translation>顺时针旋转(&amp;R)</translation>
    </message>
    <message>
        <source>Fix &amp;Odd Counts</source>
        <translation>修正不成对的牌(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Your &amp;Own Face…</source>
        <translation>自定义图案(&amp;O)…</translation>
    </message>
    <message>
        <source>Pick &amp;Up Cell</source>
        <translation>吸取格子内容(&amp;U)</translation>
    </message>
    <message>
        <source>Next &amp;Mirror</source>
        <translation>切换对称方式(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Test Play</source>
        <translation>试玩(&amp;T)</translation>
    </message>
    <message>
        <source>Play as a &amp;Game</source>
        <translation>作为正式游戏开始(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Deal Faces</source>
        <translation>发牌(&amp;D)</translation>
    </message>
    <message>
        <source>Turn &amp;Faces into ? Tiles</source>
        <translation>将牌变为问号牌(&amp;F)</translation>
    </message>
    <message>
        <source>Rotate &amp;Anticlockwise</source>
        <translation>逆时针旋转(&amp;A)</translation>
    </message>
    <message>
        <source>Add a &amp;Margin</source>
        <translation>四周加一圈空位(&amp;M)</translation>
    </message>
    <message>
        <source>Add a Margin</source>
        <translation>四周加一圈空位</translation>
    </message>
    <message>
        <source>Trim &amp;Empty Edges</source>
        <translation>去除空白边缘(&amp;E)</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>去除空白边缘</translation>
    </message>
    <message>
        <source>&amp;Crop to Selection</source>
        <translation>裁剪到选区(&amp;C)</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>裁剪</translation>
    </message>
    <message>
        <source>Open the Link&apos;s Piece in &amp;Knight Mode</source>
        <translation>在跳马模式中打开连牌的棋子(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>棋盘(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;New Board…</source>
        <translation>新建棋盘(&amp;N)…</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>&amp;Words and Pictures…</source>
        <translation>词语和图片(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>P&amp;rint Worksheet…</source>
        <translation>打印练习页(&amp;R)…</translation>
    </message>
    <message>
        <source>Copy Share &amp;Code</source>
        <translation>复制分享码(&amp;C)</translation>
    </message>
    <message>
        <source>Save P&amp;icture…</source>
        <translation>保存图片(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Export as POJ 1101 Input…</source>
        <translation>导出为 POJ 1101 输入(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>撤销%1(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>重做%1(&amp;R)</translation>
    </message>
    <message>
        <source>Swap T&amp;iles</source>
        <translation>交换牌(&amp;I)</translation>
    </message>
    <message>
        <source>E&amp;dit Word</source>
        <translation>编辑单词(&amp;D)</translation>
    </message>
    <message>
        <source>Loc&amp;k Levels Until Earlier Ones Are Won</source>
        <translation>通过前面的关卡后才解锁(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Play the Pack</source>
        <translation>玩这个关卡包(&amp;P)</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始游戏</translation>
    </message>
    <message>
        <source>Add a &amp;Blank Level</source>
        <translation>添加空白关卡(&amp;B)</translation>
    </message>
    <message>
        <source>Add a &amp;Copy of This Level</source>
        <translation>添加本关的副本(&amp;C)</translation>
    </message>
    <message>
        <source>Add R&amp;ising Levels…</source>
        <translation>添加难度递增的关卡(&amp;I)…</translation>
    </message>
    <message>
        <source>Add &amp;Files…</source>
        <translation>添加文件(&amp;F)…</translation>
    </message>
    <message>
        <source>Move &amp;Earlier</source>
        <translation>前移(&amp;E)</translation>
    </message>
    <message>
        <source>Move &amp;Later</source>
        <translation>后移(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Remove Level</source>
        <translation>移除关卡(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Sort by Difficulty</source>
        <translation>按难度排序(&amp;S)</translation>
    </message>
    <message>
        <source>Pre&amp;vious Level</source>
        <translation>上一关(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Next Level</source>
        <translation>下一关(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Pack</source>
        <translation>关卡包(&amp;P)</translation>
    </message>
    <message>
        <source>Save a Copy to &amp;Send…</source>
        <translation>保存一份用于发送(&amp;S)…</translation>
    </message>
    <message>
        <source>Copy Code</source>
        <translation>复制分享码</translation>
    </message>
    <message>
        <source>Save a Copy to Send…</source>
        <translation>保存用于发送的副本…</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>打印</translation>
    </message>
    <message>
        <source>&amp;Preview and Share…</source>
        <translation>预览并分享(&amp;P)…</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>分享</translation>
    </message>
    <message>
        <source>S&amp;hare</source>
        <translation>分享(&amp;H)</translation>
    </message>
    <message>
        <source>New &amp;Lesson…</source>
        <translation>新建课程(&amp;L)…</translation>
    </message>
    <message>
        <source>Save as &amp;Web Page…</source>
        <translation>保存为网页(&amp;W)…</translation>
    </message>
    <message>
        <source>Save as Web Page…</source>
        <translation>保存为网页…</translation>
    </message>
    <message>
        <source>I&amp;ce</source>
        <translation>冰(&amp;C)</translation>
    </message>
    <message>
        <source>Loc&amp;k</source>
        <translation>锁(&amp;K)</translation>
    </message>
    <message>
        <source>Face Dow&amp;n</source>
        <translation>盖牌(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Make a Pack</source>
        <translation>制作关卡包(&amp;M)</translation>
    </message>
</context>
<context>
    <name>Encodings</name>
    <message>
        <source>Western</source>
        <translation>西欧</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>简体中文</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>繁体中文</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日文</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韩文</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>西里尔文</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>中欧</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>波罗的海</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>希腊文</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>土耳其文</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>希伯来文</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>阿拉伯文</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>泰文</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>越南文</translation>
    </message>
    <message>
        <source>Unicode</source>
        <translation>Unicode</translation>
    </message>
    <message>
        <source>This computer&apos;s language</source>
        <translation>本机语言</translation>
    </message>
</context>
<context>
    <name>FenPosition</name>
    <message>
        <source>rank %1 of the FEN has a stray %2</source>
        <translation>FEN 的第 %1 横线有多余的 %2</translation>
    </message>
    <message>
        <source>rank %1 of the FEN is %2 squares wide, but its top rank is %3</source>
        <translation>FEN 的第 %1 横线宽 %2 格，但最上面一行宽 %3 格</translation>
    </message>
    <message>
        <source>the FEN has no open square</source>
        <translation>FEN 里没有空格子</translation>
    </message>
</context>
<context>
    <name>FigureComposer</name>
    <message>
        <source>Start: %1</source>
        <translation>起点：%1</translation>
    </message>
    <message>
        <source>The piece</source>
        <translation>棋子</translation>
    </message>
    <message>
        <source>Target: %1</source>
        <translation>终点：%1</translation>
    </message>
    <message>
        <source>One move away</source>
        <translation>一步可达</translation>
    </message>
    <message>
        <source>Blocked square</source>
        <translation>障碍</translation>
    </message>
    <message>
        <source>Leg: must be open</source>
        <translation>腿位：不能有障碍</translation>
    </message>
    <message>
        <source>Shuts a move</source>
        <translation>挡住了一种走法</translation>
    </message>
    <message>
        <source>Hurdle</source>
        <translation>炮架</translation>
    </message>
    <message>
        <source>Like edges are joined</source>
        <translation>标记相同的边相连</translation>
    </message>
    <message>
        <source>The far side, repeated</source>
        <translation>对侧格子的重影</translation>
    </message>
    <message>
        <source>A man blocks his square</source>
        <translation>棋子占住所在的格子</translation>
    </message>
    <message>
        <source>Cut by the pruning</source>
        <translation>被剪枝剪掉</translation>
    </message>
</context>
<context>
    <name>FileText</name>
    <message>
        <source>the file is larger than %1 MB</source>
        <translation>文件大于 %1 MB</translation>
    </message>
    <message>
        <source>this is a program&apos;s data, but it has no rows of whole numbers such as [[1, 2], [2, 1]]: write it so, or save the board as CSV</source>
        <translation>这是程序数据，但其中没有 [[1, 2], [2, 1]] 这样的整数行：请改成这种写法，或将棋盘另存为 CSV</translation>
    </message>
    <message>
        <source>the brackets round the rows are not closed</source>
        <translation>各行外层的括号没有闭合</translation>
    </message>
    <message>
        <source>expected rows of whole numbers, not %1</source>
        <translation>应为整数组成的行，而不是 %1</translation>
    </message>
    <message>
        <source>The file has several grids, and only the first was read.</source>
        <translation>文件中有多个棋盘，只读取了第一个。</translation>
    </message>
    <message>
        <source>The numbers in brackets from line %1 were read as the board.</source>
        <translation>已将从第 %1 行起括号中的数字读作棋盘。</translation>
    </message>
    <message>
        <source>this is a picture, and only a PNG that Linkleap saved carries a board: ask for that file, or for the share code</source>
        <translation>这是图片，而只有 Linkleap 保存的 PNG 才带有棋盘：请索取该文件或分享码</translation>
    </message>
    <message>
        <source>this is an archive: unpack it, and open the board inside</source>
        <translation>这是压缩包：请先解压，再打开其中的棋盘</translation>
    </message>
    <message>
        <source>this is a PDF: copy the board&apos;s rows from it and paste them, or type them into a text file</source>
        <translation>这是 PDF：请从中复制棋盘各行再粘贴，或将其录入文本文件</translation>
    </message>
    <message>
        <source>this is XML or HTML, which Linkleap does not read: copy the board&apos;s rows and paste them, or save them as CSV</source>
        <translation>这是 XML 或 HTML，Linkleap 无法读取：请复制棋盘各行再粘贴，或另存为 CSV</translation>
    </message>
    <message>
        <source>this is rich text: save it again as plain text</source>
        <translation>这是富文本：请另存为纯文本</translation>
    </message>
    <message>
        <source>this is a Kyodai layout, which Linkleap does not read: use a KMahjongg .layout, or draw the shape in Design mode</source>
        <translation>这是 Kyodai 布局，Linkleap 无法读取：请改用 KMahjongg 的 .layout 文件，或在设计模式中画出形状</translation>
    </message>
    <message>
        <source>%1 cannot be the separator: use a tab, a comma or a semicolon</source>
        <translation>%1 不能用作分隔符：请使用制表符、逗号或分号</translation>
    </message>
    <message>
        <source>%1 has no partner: each row needs two fields</source>
        <translation>%1 没有配对的内容：每行需要两栏</translation>
    </message>
    <message>
        <source>the row of %1 has more than two fields; put quotes round a label that holds the separator</source>
        <translation>%1 所在的行多于两栏；含有分隔符的文字请加上引号</translation>
    </message>
    <message>
        <source>both %1 and %2 split every row in two</source>
        <translation>%1和%2都能把每一行分成两栏</translation>
    </message>
    <message>
        <source>this is not a list of pairs: save two columns as CSV or text</source>
        <translation>这不是配对列表：请把两栏内容另存为 CSV 或文本</translation>
    </message>
    <message>
        <source>a list has at most %1 pairs</source>
        <translation>一个列表最多有 %1 对</translation>
    </message>
    <message>
        <source>the list has no pairs</source>
        <translation>列表中没有配对</translation>
    </message>
    <message>
        <source>the board is %1x%2, and a board is at most %3x%3</source>
        <translation>棋盘为 %1x%2，超过了上限 %3x%3</translation>
    </message>
    <message>
        <source>the input has more than %1 boards or %2 million cells; linkleap-cli link answers one of any length</source>
        <translation>输入超过了 %1 个棋盘或 %2 百万格；linkleap-cli link 可处理任意长度的输入</translation>
    </message>
    <message>
        <source>there is no board: it has no rows</source>
        <translation>没有棋盘：一行也没有</translation>
    </message>
    <message>
        <source>%1 is a newer format: it needs a newer Linkleap</source>
        <translation>%1 是较新的格式，需要新版 Linkleap</translation>
    </message>
    <message>
        <source>expected &quot;linkleap board 1&quot;, not %1</source>
        <translation>应为“linkleap board 1”，而不是 %1</translation>
    </message>
    <message>
        <source>%1 starts another kind of Linkleap file, not a board</source>
        <translation>%1 表示这是另一种 Linkleap 文件，不是棋盘</translation>
    </message>
    <message>
        <source>%1; if this is a POJ 3985 input, linkleap-cli knight answers it</source>
        <translation>%1；如果这是 POJ 3985 的输入，请用 linkleap-cli knight 求解</translation>
    </message>
    <message>
        <source>Only the first share code was read. The Linkleap window makes a pack of several.</source>
        <translation>只读取了第一个分享码。在 Linkleap 窗口中，多个分享码会组成一个关卡包。</translation>
    </message>
    <message>
        <source>this is a picture: open it in the Linkleap window and save the board from there, or use its share code</source>
        <translation>这是图片：请在 Linkleap 窗口中打开它再保存棋盘，或改用分享码</translation>
    </message>
    <message>
        <source>these are Linkleap&apos;s records, not a board: Records in the window shows them</source>
        <translation>这是 Linkleap 的成绩记录，不是棋盘：可在窗口的“战绩”中查看</translation>
    </message>
    <message>
        <source>this is a pack of boards: open it in the Linkleap window</source>
        <translation>这是一个关卡包：请在 Linkleap 窗口中打开</translation>
    </message>
    <message>
        <source>this is a saved game or a knight scene, not a board: open it in the Linkleap window</source>
        <translation>这是存档或跳马场景，不是棋盘：请在 Linkleap 窗口中打开</translation>
    </message>
    <message>
        <source>the row has more than %1 cells, the most that a board may have</source>
        <translation>此行超过了棋盘的上限 %1 格</translation>
    </message>
    <message>
        <source>the quote is not closed on this line: %1</source>
        <translation>此行的引号没有闭合：%1</translation>
    </message>
    <message>
        <source>rows of unequal length: this one is %1 wide, but the row on line %2 is %3 wide; an empty cell is a dot</source>
        <translation>各行长度不一：此行有 %1 格，而第 %2 行有 %3 格；空格子请用一个点表示</translation>
    </message>
    <message>
        <source>a board has at most %1 rows</source>
        <translation>棋盘最多 %1 行</translation>
    </message>
    <message>
        <source>%1 is longer than %2 characters</source>
        <translation>%1 超过了 %2 个字符</translation>
    </message>
    <message>
        <source>board %1 of the pack: %2</source>
        <translation>关卡包的第 %1 个棋盘：%2</translation>
    </message>
    <message>
        <source>it has no tiles</source>
        <translation>上面没有牌</translation>
    </message>
    <message>
        <source>a pack holds from 1 to %1 boards, not %2</source>
        <translation>一个关卡包可以有 1 至 %1 个棋盘，而不是 %2 个</translation>
    </message>
    <message>
        <source>the picture carries no board; chat programs and picture editors may strip it, so ask for the share code</source>
        <translation>图片中不含棋盘；聊天软件和图片编辑器可能会去掉棋盘数据，请向对方索要分享码</translation>
    </message>
    <message>
        <source>the share code is damaged or cut short: copy the whole of it again</source>
        <translation>分享码已损坏或不完整：请重新完整复制</translation>
    </message>
    <message>
        <source>the share code is of version %1: it needs a newer Linkleap</source>
        <translation>分享码的版本为 %1，需要新版 Linkleap</translation>
    </message>
    <message>
        <source>the shared board is too large: it unpacks to over 16 MB, and to over 20 times its own size</source>
        <translation>分享的棋盘太大：解压后超过 16 MB，且超过自身大小的 20 倍</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>这是文件夹，不是文件</translation>
    </message>
    <message>
        <source>cannot open: %1</source>
        <translation>无法打开：%1</translation>
    </message>
    <message>
        <source>the file cannot be read</source>
        <translation>无法读取文件</translation>
    </message>
    <message>
        <source>Tiles go in pairs, and these leave one over.</source>
        <translation>牌要成对消除，而这些牌会剩下一张。</translation>
    </message>
    <message>
        <source>Walls shut off some tiles that cannot all be paired.</source>
        <translation>有些牌被墙隔开，无法全部配对。</translation>
    </message>
    <message>
        <source>This piece keeps to its own cells, as a bishop keeps its colour, and the tiles there cannot all be paired.</source>
        <translation>这个棋子只能走到一部分格子（就像象只走同色格），那些格子上的牌无法全部配对。</translation>
    </message>
    <message>
        <source>Each link joins a light cell to a dark one, as on a chessboard, and one colour has more tiles.</source>
        <translation>按国际象棋棋盘的深浅格来看，每次连接的都是一深一浅，而两种格子上的牌数不相等。</translation>
    </message>
    <message>
        <source>Some tile is out of reach of every partner, even on an empty board.</source>
        <translation>即使棋盘清空，也有牌够不着任何能配对的牌。</translation>
    </message>
    <message>
        <source>No two tiles link at the start: there is no room to move.</source>
        <translation>开局就无牌可连：没有走动的余地。</translation>
    </message>
    <message>
        <source>No order of moves clears the board.</source>
        <translation>无论按什么顺序都无法全部消除。</translation>
    </message>
    <message>
        <source>%1 cannot be the link: a hopping move needs a tile to jump, and the tiles go</source>
        <translation>%1 不能用来连线：隔子跳需要炮架，而牌会被消掉</translation>
    </message>
    <message>
        <source>%1 cannot be the link: it has no move</source>
        <translation>%1 不能用来连线：它没有任何走法</translation>
    </message>
    <message>
        <source>the line holds a control character, code %1</source>
        <translation>此行含有控制字符，编码为 %1</translation>
    </message>
    <message>
        <source>this is not text in %1</source>
        <translation>这不是 %1 编码的文本</translation>
    </message>
    <message>
        <source>the line is longer than 1 MB</source>
        <translation>此行超过了 1 MB</translation>
    </message>
    <message>
        <source>this is an old .xls workbook, or one with a password: save it as a plain .xlsx, or copy and paste its cells</source>
        <translation>这是旧式的 .xls 工作簿，或设有密码：请另存为普通的 .xlsx，或复制单元格后粘贴</translation>
    </message>
    <message>
        <source>open it in Design first, to see how it reads</source>
        <translation>请先在“设计”中打开，看看读取结果</translation>
    </message>
    <message>
        <source>a list has at most %1 columns</source>
        <translation>词表最多有 %1 列</translation>
    </message>
    <message>
        <source>The first row, %1, was taken as the name.</source>
        <translation>第一行 %1 被当作名称。</translation>
    </message>
    <message>
        <source>The first row was left out as a header.</source>
        <translation>第一行被当作表头，未计入。</translation>
    </message>
    <message>
        <source>Column %1 was left out as a running number.</source>
        <translation>第 %1 列是序号，未计入。</translation>
    </message>
    <message>
        <source>The list has one column, so each word matches itself.</source>
        <translation>词表只有一列，所以每个词与自己配对。</translation>
    </message>
    <message>
        <source>Each row was split where another script begins.</source>
        <translation>每行在另一种文字开始处分开。</translation>
    </message>
    <message>
        <source>Each row was split at %1.</source>
        <translation>每行在 %1 处分开。</translation>
    </message>
    <message>
        <source>the list has more than two columns: %1</source>
        <translation>词表多于两列：%1</translation>
    </message>
    <message>
        <source>the list has no column %1, but only %2</source>
        <translation>词表没有 %1 这一列，只有 %2</translation>
    </message>
    <message>
        <source>The workbook has %1 sheets. The first, %2, was read.</source>
        <translation>工作簿有 %1 个工作表，读取的是第一个：%2。</translation>
    </message>
    <message>
        <source>the workbook is damaged, cut short or locked by a password</source>
        <translation>工作簿已损坏、不完整或设有密码</translation>
    </message>
    <message>
        <source>the file is too large: it unpacks to over %1 MB</source>
        <translation>文件太大：解压后超过 %1 MB</translation>
    </message>
    <message>
        <source>this is an archive or a document, not an .xlsx or .ods workbook: unpack it, or copy and paste its table</source>
        <translation>这是压缩包或文档，不是 .xlsx 或 .ods 工作簿：请先解压，或复制其中的表格后粘贴</translation>
    </message>
    <message>
        <source>the workbook has no sheet %1, but only %2</source>
        <translation>工作簿没有工作表 %1，只有 %2</translation>
    </message>
    <message>
        <source>a formula has no stored value: open the workbook in a spreadsheet, and save it again</source>
        <translation>有公式没有保存计算结果：请用电子表格软件打开工作簿，再保存一次</translation>
    </message>
    <message>
        <source>the board has no tiles</source>
        <translation>棋盘上没有牌</translation>
    </message>
    <message>
        <source>no deal that can be won was found for its ? tiles</source>
        <translation>没有为其中的 ? 牌找到能通关的发法</translation>
    </message>
    <message>
        <source>the web page is cut short or was changed: ask for the file again</source>
        <translation>网页不完整或已被改动：请重新索取文件</translation>
    </message>
    <message>
        <source>No tile is labelled %1, so its locks are open.</source>
        <translation>没有标签为 %1 的牌，所以它的锁是开着的。</translation>
    </message>
    <message>
        <source>%1 is no label unless it is in quotes</source>
        <translation>%1 要加上引号才能作为牌面</translation>
    </message>
    <message>
        <source>Some tiles are never freed. Ice needs a neighbour that can go, and a key must not wait for its own lock.</source>
        <translation>有些牌永远解不开。冰需要一张能消除的相邻牌，钥匙也不能被自己的锁挡住。</translation>
    </message>
    <message>
        <source>Only the first board was read. After it: %1.</source>
        <translation>只读取了第一个棋盘。其后的内容有误：%1。</translation>
    </message>
    <message>
        <source>this is a chess position, not a board of tiles: Knight mode opens it</source>
        <translation>这是国际象棋局面，不是连连看棋盘：请在跳马模式中打开</translation>
    </message>
</context>
<context>
    <name>Ghosts</name>
    <message>
        <source>A ghost could not be read. Its file has been kept.</source>
        <translation>无法读取一个影子。它的文件已保留。</translation>
    </message>
</context>
<context>
    <name>HeatLayer</name>
    <message>
        <source>Not known yet</source>
        <translation>尚未算出</translation>
    </message>
</context>
<context>
    <name>KnightJudgeReader</name>
    <message>
        <source>the input is empty: expected the number of cases</source>
        <translation>输入为空：应先给出数据组数</translation>
    </message>
    <message>
        <source>the input ends before case %1 of %2 is complete</source>
        <translation>输入应有 %2 组数据，但在第 %1 组读完之前就结束了</translation>
    </message>
    <message>
        <source>expected the number of cases, not %1</source>
        <translation>应为数据组数，而不是 %1</translation>
    </message>
    <message>
        <source>expected a coordinate from -10^15 to 10^15, not %1</source>
        <translation>应为 -10^15 到 10^15 之间的坐标，而不是 %1</translation>
    </message>
    <message>
        <source>expected the number of moves, from 0 to %1, not %2</source>
        <translation>应为 0 到 %1 之间的走法数，而不是 %2</translation>
    </message>
    <message>
        <source>expected part of a move, from -%1 to %1, not %2</source>
        <translation>应为 -%1 到 %1 之间的走法分量，而不是 %2</translation>
    </message>
    <message>
        <source>the number of cases is %1, but the input goes on with %2</source>
        <translation>数据组数为 %1，但后面还有多余的输入 %2</translation>
    </message>
</context>
<context>
    <name>KnightText</name>
    <message>
        <source>expected a square such as 3,-4, not %1</source>
        <translation>应为形如 3,-4 的坐标，而不是 %1</translation>
    </message>
    <message>
        <source>expected a size such as 8x8, not %1</source>
        <translation>应为形如 8x8 的尺寸，而不是 %1</translation>
    </message>
    <message>
        <source>no piece is given: expected a name, Betza notation, or moves such as 1,2 2,1</source>
        <translation>未指定棋子：请输入名称、Betza 记法或形如 1,2 2,1 的走法</translation>
    </message>
    <message>
        <source>unknown piece %1: expected a name such as knight, Betza notation, or moves such as 1,2 2,1</source>
        <translation>未知的棋子 %1：请输入英文名称（如 knight）、Betza 记法或形如 1,2 2,1 的走法</translation>
    </message>
    <message>
        <source>unknown piece %1: did you mean %2?</source>
        <translation>未知的棋子 %1：是否想输入 %2？</translation>
    </message>
    <message>
        <source>expected a move such as 1,2 at %1</source>
        <translation>%1 处应为形如 1,2 的走法</translation>
    </message>
    <message>
        <source>the move %2 is too long: each part must be from -%1 to %1</source>
        <translation>走法 %2 太长：每个分量须在 -%1 到 %1 之间</translation>
    </message>
    <message>
        <source>the piece has %1 moves, and the limit is %2</source>
        <translation>棋子有 %1 种走法，超过了上限 %2</translation>
    </message>
    <message>
        <source>%1 is not Betza notation: the atoms are W F D N A H C Z G K R B Q, and the directions f b l r v s h</source>
        <translation>%1 不是 Betza 记法：基本走法为 W F D N A H C Z G K R B Q，方向为 f b l r v s h</translation>
    </message>
    <message>
        <source>the Betza prefix %1 needs an atom after it, such as N</source>
        <translation>Betza 前缀 %1 后面需要一个基本走法，如 N</translation>
    </message>
    <message>
        <source>the directions in %1 pick no move</source>
        <translation>%1 中的方向没有选中任何走法</translation>
    </message>
    <message>
        <source>each part of a move must be from -%1 to %1</source>
        <translation>走法的每个分量须在 -%1 到 %1 之间</translation>
    </message>
    <message>
        <source>each side of a board must be from 1 to %1</source>
        <translation>棋盘的边长须在 1 到 %1 之间</translation>
    </message>
    <message>
        <source>a rider needs a bounded board</source>
        <translation>连走的棋子需要有界棋盘</translation>
    </message>
    <message>
        <source>each coordinate must be from -10^15 to 10^15</source>
        <translation>每个坐标须在 -10^15 到 10^15 之间</translation>
    </message>
    <message>
        <source>the start %1 is on a blocked square</source>
        <translation>起点 %1 位于障碍上</translation>
    </message>
    <message>
        <source>the target %1 is on a blocked square</source>
        <translation>终点 %1 位于障碍上</translation>
    </message>
    <message>
        <source>at most %1 squares can be blocked</source>
        <translation>最多只能设置 %1 个障碍</translation>
    </message>
    <message>
        <source>at most %1 moves can be made by hand</source>
        <translation>手动最多只能走 %1 步</translation>
    </message>
    <message>
        <source>expected x, y, xy or none, not %1</source>
        <translation>应为 x、y、xy 或 none，而不是 %1</translation>
    </message>
    <message>
        <source>the Betza modifier %1 is not supported: the modifiers are n p g m c i e</source>
        <translation>不支持 Betza 修饰符 %1：可用的修饰符是 n p g m c i e</translation>
    </message>
    <message>
        <source>a piece that hops needs a bounded board</source>
        <translation>需要炮架的棋子只能用在有界棋盘上</translation>
    </message>
    <message>
        <source>only a bounded board has edges to join</source>
        <translation>只有有界棋盘才能把边缘相连</translation>
    </message>
    <message>
        <source>the start %1 is off the %2 board, which runs from %3 to %4</source>
        <translation>起点 %1 不在 %2 的棋盘上，棋盘范围是 %3 到 %4</translation>
    </message>
    <message>
        <source>the target %1 is off the %2 board, which runs from %3 to %4</source>
        <translation>终点 %1 不在 %2 的棋盘上，棋盘范围是 %3 到 %4</translation>
    </message>
    <message>
        <source>%1 is left out, as no move here is a first move.</source>
        <translation>这里不区分第一步，已略去 %1。</translation>
    </message>
    <message>
        <source>%1 is left out, as there is no en passant.</source>
        <translation>这里没有吃过路兵，已略去 %1。</translation>
    </message>
    <message>
        <source>The n of %1 is left out, as only a leap can be lame.</source>
        <translation>只有跳跃才会蹩腿，已略去 %1 中的 n。</translation>
    </message>
    <message>
        <source>%1 stays even, but is odd at the target</source>
        <translation>%1 始终是偶数，而在终点是奇数</translation>
    </message>
    <message>
        <source>%1 stays odd, but is even at the target</source>
        <translation>%1 始终是奇数，而在终点是偶数</translation>
    </message>
    <message>
        <source>%1 always leaves %2 when divided by %3, but leaves %4 at the target</source>
        <translation>%1 除以 %3 始终余 %2，而在终点余 %4</translation>
    </message>
    <message>
        <source>expected a bent move such as [F?R], not %1: it has one of W F D A, then ? or -, then one of W F R B</source>
        <translation>需要像 [F?R] 这样的折线走法，而不是 %1：先是 W F D A 之一，再是 ? 或 -，最后是 W F R B 之一</translation>
    </message>
    <message>
        <source>%1 only captures, so no route uses it.</source>
        <translation>%1 只能吃子，所以路线不会用到它。</translation>
    </message>
    <message>
        <source>jump %1, from %2 to %3, lands on a square for the second time</source>
        <translation>第 %1 跳（从 %2 到 %3）第二次落在同一格</translation>
    </message>
    <message>
        <source>jump %1, from %2 to %3, is not a move that the piece can make</source>
        <translation>第 %1 跳（从 %2 到 %3）不是这个棋子能走的</translation>
    </message>
    <message>
        <source>jump %1, from %2 to %3, lands on a blocked square or off the board</source>
        <translation>第 %1 跳（从 %2 到 %3）落在障碍上或棋盘外</translation>
    </message>
    <message>
        <source>a tour needs a bounded board</source>
        <translation>巡游需要有界棋盘</translation>
    </message>
</context>
<context>
    <name>LessonResults</name>
    <message>
        <source>a picture</source>
        <translation>一张图片</translation>
    </message>
    <message>
        <source>Results: %1</source>
        <translation>成绩：%1</translation>
    </message>
    <message>
        <source>not won yet</source>
        <translation>尚未通关</translation>
    </message>
    <message numerus="yes">
        <source>%n miss(es)</source>
        <translation>
            <numerusform>错 %n 次</numerusform>
        </translation>
    </message>
    <message>
        <source>with help</source>
        <translation>用了辅助</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>星星</translation>
    </message>
    <message>
        <source>Misses</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒数</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>用了帮助</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>答错的词</translation>
    </message>
    <message>
        <source>Its partner</source>
        <translation>对应的词</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
</context>
<context>
    <name>LinkDrawing</name>
    <message>
        <source>No link</source>
        <translation>连不上</translation>
    </message>
    <message numerus="yes">
        <source>%n segment(s)</source>
        <translation>
            <numerusform>%n 段</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LinkJudgeReader</name>
    <message>
        <source>expected a board&apos;s width and height, not %1</source>
        <translation>应为棋盘的宽和高，而不是 %1</translation>
    </message>
    <message>
        <source>a board&apos;s width and height are from 1 to %1, not %2</source>
        <translation>棋盘的宽和高应在 1 到 %1 之间，而不是 %2</translation>
    </message>
    <message>
        <source>the input ends before row %1 of %2</source>
        <translation>棋盘应有 %2 行，但输入在第 %1 行之前就结束了</translation>
    </message>
    <message>
        <source>row %1 of %2 may hold only X, space and a dot, not %3</source>
        <translation>第 %1 行（共 %2 行）只能包含 X、空格和点，不能包含 %3</translation>
    </message>
    <message>
        <source>a tab</source>
        <translation>制表符</translation>
    </message>
    <message>
        <source>the row has %1 cells, but the board&apos;s width is %2</source>
        <translation>此行有 %1 格，但棋盘宽度为 %2</translation>
    </message>
    <message>
        <source>expected a pair as x1 y1 x2 y2, or 0 0 0 0, not %1</source>
        <translation>应为形如 x1 y1 x2 y2 的一对牌或 0 0 0 0，而不是 %1</translation>
    </message>
    <message>
        <source>the pair names the tile %1,%2 twice</source>
        <translation>这一对指向同一张牌 %1,%2</translation>
    </message>
    <message>
        <source>%1,%2 is outside the %3x%4 board</source>
        <translation>%1,%2 不在 %3x%4 的棋盘内</translation>
    </message>
    <message>
        <source>there is no tile at %1,%2</source>
        <translation>%1,%2 处没有牌</translation>
    </message>
</context>
<context>
    <name>LinkWords</name>
    <message>
        <source>Turns</source>
        <translation>拐弯次数</translation>
    </message>
    <message>
        <source>Leaps</source>
        <translation>跳跃次数</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步数</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n 次拐弯</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n leap(s)</source>
        <translation>
            <numerusform>%n 跳</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n slide(s)</source>
        <translation>
            <numerusform>%n 步</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <comment>of a link</comment>
        <translation>
            <numerusform>%n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>Any number of turns</source>
        <translation>拐弯次数不限</translation>
    </message>
    <message>
        <source>Any number of leaps</source>
        <translation>跳跃次数不限</translation>
    </message>
    <message>
        <source>Any number of slides</source>
        <translation>步数不限</translation>
    </message>
    <message>
        <source>Any number of moves</source>
        <translation>步数不限</translation>
    </message>
    <message>
        <source>Straight links only</source>
        <translation>只能直连</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>最多 %1</translation>
    </message>
    <message>
        <source>Twins go when the piece gets from one to the other, stopping on the way only on empty cells.</source>
        <translation>棋子能从一张牌走到另一张相同的牌，即可消除；中途只能落在空格上。</translation>
    </message>
    <message>
        <source>Twins go when the piece gets from one to the other in at most %1, stopping on the way only on empty cells.</source>
        <translation>棋子能在 %1之内从一张牌走到另一张相同的牌，即可消除；中途只能落在空格上。</translation>
    </message>
    <message>
        <source>Needs %1, %2 allowed</source>
        <translation>需要 %1，上限是 %2</translation>
    </message>
    <message>
        <source>No link: this tile is shut in</source>
        <translation>连不上：这张牌被围住了</translation>
    </message>
    <message>
        <source>No link: this piece keeps to one colour of the chessboard</source>
        <translation>连不上：这个棋子只走同色的格子</translation>
    </message>
    <message>
        <source>No link: this tile gets only to the numbered cells</source>
        <translation>连不上：这张牌只能到达标有数字的格子</translation>
    </message>
</context>
<context>
    <name>MoveDiagram</name>
    <message>
        <source>Moves or captures</source>
        <translation>可走可吃</translation>
    </message>
    <message>
        <source>Only moves</source>
        <translation>只走不吃</translation>
    </message>
    <message>
        <source>Only captures</source>
        <translation>只吃不走</translation>
    </message>
    <message>
        <source>Must be empty for the piece to pass</source>
        <translation>必须是空格才能通过</translation>
    </message>
    <message>
        <source>A man to hop over, at any distance</source>
        <translation>炮架，距离不限</translation>
    </message>
</context>
<context>
    <name>OpenPack</name>
    <message>
        <source>Untitled pack</source>
        <translation>未命名关卡包</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>第 %1 关</translation>
    </message>
    <message>
        <source>Level %1: %2</source>
        <translation>第 %1 关：%2</translation>
    </message>
</context>
<context>
    <name>Pace</name>
    <message>
        <source>Relaxed</source>
        <translation>休闲</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Time attack</source>
        <translation>限时挑战</translation>
    </message>
</context>
<context>
    <name>PageWords</name>
    <message>
        <source>This is a game, and a preview cannot play it. Open the file in a web browser, such as Chrome or Safari.</source>
        <translation>这是一个游戏，无法在预览中游玩。请用浏览器（如 Chrome 或 Safari）打开此文件。</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>星星</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>剩余</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Misses</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重来</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>New deal</source>
        <translation>换一局</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>第 %1 关</translation>
    </message>
    <message>
        <source>Deal %1</source>
        <translation>第 %1 局</translation>
    </message>
    <message>
        <source>Win an earlier level to open this one.</source>
        <translation>先通过前面的关卡才能开启。</translation>
    </message>
    <message>
        <source>Stars: %1 of 3</source>
        <translation>%1 颗星，共 3 颗</translation>
    </message>
    <message>
        <source>%1, column %2, row %3</source>
        <translation>%1，第 %2 列，第 %3 行</translation>
    </message>
    <message>
        <source>Selected %1.</source>
        <translation>已选中%1。</translation>
    </message>
    <message>
        <source>Pair removed. Tiles left: %1.</source>
        <translation>已消去一对，剩余 %1 张。</translation>
    </message>
    <message>
        <source>Taken back. Tiles left: %1.</source>
        <translation>已撤销，剩余 %1 张。</translation>
    </message>
    <message>
        <source>Too many turns: this link needs %1, and the limit is %2.</source>
        <translation>拐弯太多：需要 %1 次，最多允许 %2 次。</translation>
    </message>
    <message>
        <source>Too many moves: this link needs %1, and the limit is %2.</source>
        <translation>步数太多：需要 %1 步，最多允许 %2 步。</translation>
    </message>
    <message>
        <source>No line joins them: one is shut in.</source>
        <translation>连不上：有一张被围住了。</translation>
    </message>
    <message>
        <source>The piece cannot get from one to the other.</source>
        <translation>棋子无法从一张走到另一张。</translation>
    </message>
    <message>
        <source>Not a pair</source>
        <translation>不是一对</translation>
    </message>
    <message>
        <source>Right, but blocked. %1</source>
        <translation>配对正确，但被挡住了。%1</translation>
    </message>
    <message>
        <source>Take these two, and the board can still be cleared.</source>
        <translation>消去这两张，仍然可以通关。</translation>
    </message>
    <message>
        <source>These two link. Whether a win follows is not known.</source>
        <translation>这两张可以相连，但不确定之后能否通关。</translation>
    </message>
    <message>
        <source>Link %1 with %2.</source>
        <translation>连接%1和%2。</translation>
    </message>
    <message>
        <source>No pair can be linked.</source>
        <translation>没有可以相连的牌了。</translation>
    </message>
    <message>
        <source>This board cannot be cleared. See how far you get.</source>
        <translation>这个棋盘无法全部消完，看看能消去多少。</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>退回</translation>
    </message>
    <message>
        <source>From here the board can be cleared.</source>
        <translation>从这里开始可以通关。</translation>
    </message>
    <message>
        <source>Cleared!</source>
        <translation>通关！</translation>
    </message>
    <message>
        <source>Every level cleared!</source>
        <translation>全部通关！</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>Misses: %1</source>
        <translation>错误 %1 次</translation>
    </message>
    <message>
        <source>Time: %1</source>
        <translation>用时 %1</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>用了辅助</translation>
    </message>
    <message>
        <source>Missed pairs</source>
        <translation>配错的词</translation>
    </message>
    <message>
        <source>Practise these</source>
        <translation>练习这些词</translation>
    </message>
    <message>
        <source>Practise the rest</source>
        <translation>练习其余的</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Match each tile on the left with one on the right.</source>
        <translation>把左边的每张牌与右边的一张配对。</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>下一关</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再玩一次</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>复制成绩</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>The board has been turned to fit this screen.</source>
        <translation>棋盘已旋转，以适应屏幕。</translation>
    </message>
    <message>
        <source>Keys: arrows move, Enter picks, H gives a hint and Ctrl+Z undoes.</source>
        <translation>按键：方向键移动，Enter 选牌，H 提示，Ctrl+Z 撤销。</translation>
    </message>
    <message>
        <source>Made with Linkleap</source>
        <translation>用 Linkleap 制作</translation>
    </message>
    <message>
        <source>en</source>
        <extracomment>This language&apos;s locale code, with a hyphen: &quot;de&quot;, or &quot;pt-BR&quot;.</extracomment>
        <translation>zh-CN</translation>
    </message>
    <message>
        <source>Link matching tiles by a line through empty cells.</source>
        <translation>选两张能经空格连线的配对牌。</translation>
    </message>
    <message>
        <source>Link matching tiles by any number of this piece&apos;s moves.</source>
        <translation>选两张配对的牌，这个棋子须能经空格将它们相连。</translation>
    </message>
    <message>
        <source>Link matching tiles by a straight line.</source>
        <translation>选两张能用直线相连的配对牌。</translation>
    </message>
    <message>
        <source>Link matching tiles by one move of this piece.</source>
        <translation>选两张配对的牌，这个棋子须一步将它们相连。</translation>
    </message>
    <message>
        <source>Link matching tiles by at most %1 moves of this piece.</source>
        <translation>选两张配对的牌，这个棋子须在 %1 步内将它们相连。</translation>
    </message>
    <message>
        <source>Link matching tiles by a line with at most one turn.</source>
        <translation>选两张配对的牌，连线最多拐一次弯。</translation>
    </message>
    <message>
        <source>Link matching tiles by a line with at most two turns.</source>
        <translation>选两张配对的牌，连线最多拐两次弯。</translation>
    </message>
    <message>
        <source>Link matching tiles by a line with at most %1 turns.</source>
        <translation>选两张配对的牌，连线最多拐 %1 次弯。</translation>
    </message>
    <message>
        <source>A link stays inside the fence.</source>
        <translation>连线不能越出围栏。</translation>
    </message>
    <message>
        <source>A link crosses only empty cells, and may go round the outside of the board.</source>
        <translation>连线只能经过空格，可以绕到棋盘外侧。</translation>
    </message>
    <message>
        <source>On its way the piece stops only on empty cells, or just outside the board.</source>
        <translation>棋子途中只能停在空格或紧邻棋盘的外侧。</translation>
    </message>
    <message>
        <source>After a pair goes, tiles slide the way that the arrows point.</source>
        <translation>消去一对后，牌会沿箭头方向滑动。</translation>
    </message>
    <message>
        <source>photo %1</source>
        <translation>照片 %1</translation>
    </message>
    <message>
        <source>face-down tile</source>
        <translation>背面朝上的牌</translation>
    </message>
    <message>
        <source>%1, under ice</source>
        <translation>%1，被冰冻住</translation>
    </message>
    <message>
        <source>%1, under lock %2</source>
        <translation>%1，被 %2 号锁锁住</translation>
    </message>
    <message>
        <source>%1, key %2</source>
        <translation>%1，%2 号钥匙</translation>
    </message>
    <message>
        <source>Under ice: first clear a tile beside it</source>
        <translation>被冰冻住了：先消掉它旁边的一张牌</translation>
    </message>
    <message>
        <source>Locked: first clear the tiles with its key</source>
        <translation>锁住了：先消掉带钥匙的牌</translation>
    </message>
    <message>
        <source>Ice breaks when a tile beside it goes.</source>
        <translation>旁边的牌消掉，冰就碎了。</translation>
    </message>
    <message>
        <source>A lock opens when every tile with its key has gone.</source>
        <translation>带钥匙的牌全部消掉，锁就开了。</translation>
    </message>
    <message>
        <source>A face-down tile shows its face while it is picked.</source>
        <translation>背面朝上的牌，选中时才翻开。</translation>
    </message>
</context>
<context>
    <name>Photo</name>
    <message>
        <source>the folder has no pictures</source>
        <translation>文件夹里没有图片</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>图片 (%1)</translation>
    </message>
    <message>
        <source>a picture file is at most %1 MB</source>
        <translation>图片文件最大为 %1 MB</translation>
    </message>
    <message>
        <source>it is %1 × %2 pixels, and the most is %3 million</source>
        <translation>图片为 %1 × %2 像素，上限为 %3 百万像素</translation>
    </message>
    <message>
        <source>the picture is damaged or cut short</source>
        <translation>图片已损坏或不完整</translation>
    </message>
    <message>
        <source>That is %1 pictures. Add at most %2 at a time.</source>
        <translation>共有 %1 张图片。一次最多添加 %2 张。</translation>
    </message>
    <message>
        <source>it is damaged, or is none of these kinds: %1</source>
        <translation>文件已损坏，或不是以下格式之一：%1</translation>
    </message>
</context>
<context>
    <name>PieceNames</name>
    <message>
        <source>Knight</source>
        <translation>马</translation>
    </message>
    <message>
        <source>Wazir</source>
        <translation>维齐尔</translation>
    </message>
    <message>
        <source>Ferz</source>
        <translation>士</translation>
    </message>
    <message>
        <source>Dabbaba</source>
        <translation>战车</translation>
    </message>
    <message>
        <source>Alfil</source>
        <translation>古象</translation>
    </message>
    <message>
        <source>Threeleaper</source>
        <translation>直三跳</translation>
    </message>
    <message>
        <source>Camel</source>
        <translation>骆驼</translation>
    </message>
    <message>
        <source>Zebra</source>
        <translation>斑马</translation>
    </message>
    <message>
        <source>Tripper</source>
        <translation>斜三跳</translation>
    </message>
    <message>
        <source>Giraffe</source>
        <translation>长颈鹿</translation>
    </message>
    <message>
        <source>Antelope</source>
        <translation>羚羊</translation>
    </message>
    <message>
        <source>Flamingo</source>
        <translation>火烈鸟</translation>
    </message>
    <message>
        <source>King</source>
        <translation>王</translation>
    </message>
    <message>
        <source>Gnu</source>
        <translation>角马</translation>
    </message>
    <message>
        <source>Squirrel</source>
        <translation>松鼠</translation>
    </message>
    <message>
        <source>Shogi knight</source>
        <translation>桂马</translation>
    </message>
    <message>
        <source>Silver general</source>
        <translation>银将</translation>
    </message>
    <message>
        <source>Gold general</source>
        <translation>金将</translation>
    </message>
    <message>
        <source>Rook</source>
        <translation>车</translation>
    </message>
    <message>
        <source>Bishop</source>
        <translation>象</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>后</translation>
    </message>
    <message>
        <source>Nightrider</source>
        <translation>夜骑士</translation>
    </message>
    <message>
        <source>Archbishop</source>
        <translation>大主教</translation>
    </message>
    <message>
        <source>Chancellor</source>
        <translation>首相</translation>
    </message>
    <message>
        <source>Amazon</source>
        <translation>亚马逊</translation>
    </message>
    <message>
        <source>Xiangqi horse</source>
        <translation>中国象棋的马</translation>
    </message>
    <message>
        <source>Xiangqi elephant</source>
        <translation>中国象棋的象</translation>
    </message>
    <message>
        <source>Janggi elephant</source>
        <translation>朝鲜象棋的象</translation>
    </message>
    <message>
        <source>Janggi cannon</source>
        <translation>朝鲜象棋的包</translation>
    </message>
    <message>
        <source>Grasshopper</source>
        <translation>蚱蜢</translation>
    </message>
    <message>
        <source>No moves</source>
        <translation>没有走法</translation>
    </message>
    <message>
        <source>a name has from 1 to %1 characters</source>
        <translation>名称须有 1 到 %1 个字符</translation>
    </message>
    <message>
        <source>another piece is called “%1”</source>
        <translation>已有棋子名叫“%1”</translation>
    </message>
    <message>
        <source>Gryphon</source>
        <translation>狮鹫</translation>
    </message>
    <message>
        <source>Manticore</source>
        <translation>蝎狮</translation>
    </message>
    <message>
        <source>Moa</source>
        <translation>恐鸟</translation>
    </message>
</context>
<context>
    <name>ProgramFailure</name>
    <message>
        <source>On this input your program printed nothing.</source>
        <translation>对这个输入，你的程序没有任何输出。</translation>
    </message>
    <message>
        <source>On this input your program %1.</source>
        <translation>对这个输入，你的程序%1。</translation>
    </message>
    <message>
        <source>Its last error was “%1”.</source>
        <translation>它最后的错误信息是“%1”。</translation>
    </message>
</context>
<context>
    <name>ProgramRun</name>
    <message>
        <source>%1 cannot be started: %2</source>
        <translation>无法启动 %1：%2</translation>
    </message>
    <message>
        <source>crashed with exit status %1</source>
        <translation>崩溃了，退出状态为 %1</translation>
    </message>
    <message>
        <source>crashed</source>
        <translation>崩溃了</translation>
    </message>
    <message>
        <source>hung, and was stopped after %1 s</source>
        <translation>卡住了，%1 秒后被终止</translation>
    </message>
    <message>
        <source>flooded its output, and was stopped after %1 MB</source>
        <translation>输出不停，%1 MB 后被终止</translation>
    </message>
    <message>
        <source>took over %1 MB of memory, and was stopped</source>
        <translation>占用内存超过 %1 MB，已被终止</translation>
    </message>
</context>
<context>
    <name>PuzzleSheet</name>
    <message>
        <source>Tour puzzle: the key</source>
        <translation>巡游谜题：答案</translation>
    </message>
    <message>
        <source>Tour puzzle</source>
        <translation>巡游谜题</translation>
    </message>
    <message>
        <source>Write each number from 1 to %1 in a square of its own, so that the piece can move from each number to the next. There is exactly one solution.</source>
        <translation>把 1 到 %1 各填入一格，使棋子能从每个数一步走到下一个数。答案只有一个。</translation>
    </message>
    <message>
        <source>the pages could not be drawn</source>
        <translation>无法绘制页面</translation>
    </message>
</context>
<context>
    <name>RecordBook</name>
    <message>
        <source>Your records could not be read. Their file has been kept.</source>
        <translation>无法读取你的成绩记录。原文件已保留。</translation>
    </message>
</context>
<context>
    <name>Remark</name>
    <message>
        <source>Not a pair</source>
        <translation>不是一对</translation>
    </message>
    <message>
        <source>Right, but blocked</source>
        <translation>配对正确，但被挡住了</translation>
    </message>
</context>
<context>
    <name>Rival</name>
    <message>
        <source>Turtle</source>
        <translation>乌龟</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>狐狸</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>火箭</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>影子</translation>
    </message>
    <message>
        <source>Race against the %1</source>
        <translation>与%1竞速</translation>
    </message>
    <message>
        <source>Friend</source>
        <translation>朋友</translation>
    </message>
    <message>
        <source>Race against a friend</source>
        <translation>与朋友竞速</translation>
    </message>
</context>
<context>
    <name>SceneDrag</name>
    <message>
        <source>Block Squares</source>
        <translation>设置障碍</translation>
    </message>
    <message>
        <source>Clear Squares</source>
        <translation>清除障碍</translation>
    </message>
    <message>
        <source>Move Start</source>
        <translation>移动起点</translation>
    </message>
    <message>
        <source>Move Target</source>
        <translation>移动终点</translation>
    </message>
</context>
<context>
    <name>SceneExample</name>
    <message>
        <source>A Knight Round a Wall</source>
        <translation>马绕过一堵墙</translation>
    </message>
    <message>
        <source>A Trillion Squares Away</source>
        <translation>一万亿格之外</translation>
    </message>
    <message>
        <source>Where a Camel Cannot Go</source>
        <translation>骆驼到不了的地方</translation>
    </message>
    <message>
        <source>A Knight on a Torus</source>
        <translation>环面上的马</translation>
    </message>
    <message>
        <source>A Knight in a Real Game</source>
        <translation>实战局面中的马</translation>
    </message>
    <message>
        <source>A Xiangqi Horse and Its Legs</source>
        <translation>象棋的马与蹩马腿</translation>
    </message>
    <message>
        <source>A Cannon That Only Hops</source>
        <translation>只会隔子跳的炮</translation>
    </message>
    <message>
        <source>A Gryphon&apos;s Bent Moves</source>
        <translation>狮鹫的折线走法</translation>
    </message>
    <message>
        <source>A Piece That Captures Otherwise</source>
        <translation>吃法与走法不同的棋子</translation>
    </message>
    <message>
        <source>A Closed Knight&apos;s Tour</source>
        <translation>马的闭合巡游</translation>
    </message>
    <message>
        <source>How Mobile Is a Nightrider?</source>
        <translation>夜骑士有多灵活？</translation>
    </message>
    <message>
        <source>Where a Well-Known Solution Fails</source>
        <translation>常见解法出错的地方</translation>
    </message>
</context>
<context>
    <name>SceneReader</name>
    <message>
        <source>the scene has no %1 line</source>
        <translation>场景缺少 %1 行</translation>
    </message>
    <message>
        <source>expected &quot;linkleap scene 1&quot;, not %1</source>
        <translation>应为“linkleap scene 1”，而不是 %1</translation>
    </message>
    <message>
        <source>the scene is of format %1, and needs a newer Linkleap</source>
        <translation>场景的格式版本为 %1，需要新版 Linkleap</translation>
    </message>
    <message>
        <source>expected a setting such as &quot;start: 0,0&quot;, not %1</source>
        <translation>应为形如“start: 0,0”的设置项，而不是 %1</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 出现了两次</translation>
    </message>
    <message>
        <source>unknown setting %1</source>
        <translation>未知的设置项 %1</translation>
    </message>
    <message>
        <source>expected easy, medium or hard and a number, not %1</source>
        <translation>应为 easy、medium 或 hard 加一个编号，而不是 %1</translation>
    </message>
    <message>
        <source>expected %1 or %2, not %3</source>
        <translation>应为 %1 或 %2，而不是 %3</translation>
    </message>
    <message>
        <source>expected a man&apos;s letter and his squares, such as K 5,1, not %1</source>
        <translation>应为棋子的字母及其所在的格子，如 K 5,1，而不是 %1</translation>
    </message>
</context>
<context>
    <name>Scenery</name>
    <message>
        <source>Meadow</source>
        <translation>原野</translation>
    </message>
    <message>
        <source>Blossom</source>
        <translation>花园</translation>
    </message>
    <message>
        <source>Dunes</source>
        <translation>沙丘</translation>
    </message>
    <message>
        <source>Tide</source>
        <translation>海潮</translation>
    </message>
    <message>
        <source>Lanterns</source>
        <translation>灯市</translation>
    </message>
    <message>
        <source>Summit</source>
        <translation>雪峰</translation>
    </message>
    <message>
        <source>Bamboo</source>
        <translation>竹林</translation>
    </message>
    <message>
        <source>River</source>
        <translation>山水</translation>
    </message>
    <message>
        <source>Aurora</source>
        <translation>极光</translation>
    </message>
    <message>
        <source>Glacier</source>
        <translation>冰川</translation>
    </message>
    <message>
        <source>Palace</source>
        <translation>宫殿</translation>
    </message>
</context>
<context>
    <name>Specials</name>
    <message>
        <source>Ice</source>
        <translation>冰块</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>锁</translation>
    </message>
    <message>
        <source>Face down</source>
        <translation>盖牌</translation>
    </message>
</context>
<context>
    <name>StoredObject</name>
    <message>
        <source>the file is damaged or cut short (%1)</source>
        <translation>文件已损坏或不完整（%1）</translation>
    </message>
    <message>
        <source>the file is damaged: its &quot;%1&quot; is missing or wrong</source>
        <translation>文件已损坏：其中的“%1”缺失或有误</translation>
    </message>
    <message>
        <source>the file has format version %1, and this Linkleap reads up to version %2. A newer Linkleap may open it</source>
        <translation>文件的格式版本为 %1，而此 Linkleap 最高只能读取版本 %2。新版 Linkleap 或许可以打开</translation>
    </message>
</context>
<context>
    <name>StuckWatch</name>
    <message>
        <source>No pair was left, so the tiles were shuffled</source>
        <translation>没有可连的牌了，已自动洗牌</translation>
    </message>
</context>
<context>
    <name>TextReader</name>
    <message>
        <source>the file cannot be read</source>
        <translation>无法读取文件</translation>
    </message>
    <message>
        <source>this is not UTF-8: save the file again with that encoding</source>
        <translation>这不是 UTF-8 文本：请用该编码重新保存文件</translation>
    </message>
</context>
<context>
    <name>TilePainter</name>
    <message>
        <source>empty</source>
        <translation>空格子</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>tile to be dealt</source>
        <translation>待发的牌</translation>
    </message>
    <message>
        <source>%1 (mark %2)</source>
        <translation>%1（记号 %2）</translation>
    </message>
    <message>
        <source>face-down tile</source>
        <translation>背面朝上的牌</translation>
    </message>
    <message>
        <source>%1, face down</source>
        <translation>%1，背面朝上</translation>
    </message>
    <message>
        <source>%1, under ice</source>
        <translation>%1，被冰冻住</translation>
    </message>
    <message>
        <source>%1, under lock %2</source>
        <translation>%1，被 %2 号锁锁住</translation>
    </message>
    <message>
        <source>%1, locked</source>
        <translation>%1，已锁住</translation>
    </message>
    <message>
        <source>%1, key %2</source>
        <translation>%1，%2 号钥匙</translation>
    </message>
    <message>
        <source>%1, a key</source>
        <translation>%1，钥匙</translation>
    </message>
</context>
<context>
    <name>TileSet</name>
    <message>
        <source>cherry</source>
        <translation>樱桃</translation>
    </message>
    <message>
        <source>whale</source>
        <translation>鲸鱼</translation>
    </message>
    <message>
        <source>star</source>
        <translation>星星</translation>
    </message>
    <message>
        <source>tree</source>
        <translation>树</translation>
    </message>
    <message>
        <source>cat</source>
        <translation>猫</translation>
    </message>
    <message>
        <source>grapes</source>
        <translation>葡萄</translation>
    </message>
    <message>
        <source>fox</source>
        <translation>狐狸</translation>
    </message>
    <message>
        <source>teapot</source>
        <translation>茶壶</translation>
    </message>
    <message>
        <source>tulip</source>
        <translation>郁金香</translation>
    </message>
    <message>
        <source>anchor</source>
        <translation>船锚</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>香蕉</translation>
    </message>
    <message>
        <source>butterfly</source>
        <translation>蝴蝶</translation>
    </message>
    <message>
        <source>frog</source>
        <translation>青蛙</translation>
    </message>
    <message>
        <source>mushroom</source>
        <translation>蘑菇</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>月亮</translation>
    </message>
    <message>
        <source>carrot</source>
        <translation>胡萝卜</translation>
    </message>
    <message>
        <source>penguin</source>
        <translation>企鹅</translation>
    </message>
    <message>
        <source>gem</source>
        <translation>宝石</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>爱心</translation>
    </message>
    <message>
        <source>cactus</source>
        <translation>仙人掌</translation>
    </message>
    <message>
        <source>sailboat</source>
        <translation>帆船</translation>
    </message>
    <message>
        <source>owl</source>
        <translation>猫头鹰</translation>
    </message>
    <message>
        <source>snowflake</source>
        <translation>雪花</translation>
    </message>
    <message>
        <source>umbrella</source>
        <translation>雨伞</translation>
    </message>
    <message>
        <source>watermelon</source>
        <translation>西瓜</translation>
    </message>
    <message>
        <source>key</source>
        <translation>钥匙</translation>
    </message>
    <message>
        <source>octopus</source>
        <translation>章鱼</translation>
    </message>
    <message>
        <source>turtle</source>
        <translation>乌龟</translation>
    </message>
    <message>
        <source>rocket</source>
        <translation>火箭</translation>
    </message>
    <message>
        <source>note</source>
        <translation>音符</translation>
    </message>
    <message>
        <source>cupcake</source>
        <translation>纸杯蛋糕</translation>
    </message>
    <message>
        <source>dinosaur</source>
        <translation>恐龙</translation>
    </message>
    <message>
        <source>bee</source>
        <translation>蜜蜂</translation>
    </message>
    <message>
        <source>cloud</source>
        <translation>云朵</translation>
    </message>
    <message>
        <source>aubergine</source>
        <translation>茄子</translation>
    </message>
    <message>
        <source>rainbow</source>
        <translation>彩虹</translation>
    </message>
    <message>
        <source>clover</source>
        <translation>幸运草</translation>
    </message>
    <message>
        <source>crab</source>
        <translation>螃蟹</translation>
    </message>
    <message>
        <source>robot</source>
        <translation>机器人</translation>
    </message>
    <message>
        <source>flamingo</source>
        <translation>火烈鸟</translation>
    </message>
    <message>
        <source>pear</source>
        <translation>梨</translation>
    </message>
    <message>
        <source>planet</source>
        <translation>行星</translation>
    </message>
    <message>
        <source>fish</source>
        <translation>鱼</translation>
    </message>
    <message>
        <source>house</source>
        <translation>房子</translation>
    </message>
    <message>
        <source>bird</source>
        <translation>小鸟</translation>
    </message>
    <message>
        <source>sun</source>
        <translation>太阳</translation>
    </message>
    <message>
        <source>kite</source>
        <translation>风筝</translation>
    </message>
    <message>
        <source>acorn</source>
        <translation>橡果</translation>
    </message>
    <message>
        <source>red dragon</source>
        <translation>红中</translation>
    </message>
    <message>
        <source>dots 1</source>
        <translation>一筒</translation>
    </message>
    <message>
        <source>bamboo 3</source>
        <translation>三条</translation>
    </message>
    <message>
        <source>east wind</source>
        <translation>东风</translation>
    </message>
    <message>
        <source>plum flower</source>
        <translation>梅</translation>
    </message>
    <message>
        <source>characters 1</source>
        <translation>一万</translation>
    </message>
    <message>
        <source>green dragon</source>
        <translation>发财</translation>
    </message>
    <message>
        <source>dots 5</source>
        <translation>五筒</translation>
    </message>
    <message>
        <source>bamboo 1</source>
        <translation>一条</translation>
    </message>
    <message>
        <source>white dragon</source>
        <translation>白板</translation>
    </message>
    <message>
        <source>summer</source>
        <translation>夏</translation>
    </message>
    <message>
        <source>dots 2</source>
        <translation>二筒</translation>
    </message>
    <message>
        <source>north wind</source>
        <translation>北风</translation>
    </message>
    <message>
        <source>bamboo 8</source>
        <translation>八条</translation>
    </message>
    <message>
        <source>orchid flower</source>
        <translation>兰</translation>
    </message>
    <message>
        <source>characters 8</source>
        <translation>八万</translation>
    </message>
    <message>
        <source>dots 9</source>
        <translation>九筒</translation>
    </message>
    <message>
        <source>winter</source>
        <translation>冬</translation>
    </message>
    <message>
        <source>bamboo 2</source>
        <translation>二条</translation>
    </message>
    <message>
        <source>west wind</source>
        <translation>西风</translation>
    </message>
    <message>
        <source>dots 3</source>
        <translation>三筒</translation>
    </message>
    <message>
        <source>chrysanthemum flower</source>
        <translation>菊</translation>
    </message>
    <message>
        <source>characters 4</source>
        <translation>四万</translation>
    </message>
    <message>
        <source>bamboo 5</source>
        <translation>五条</translation>
    </message>
    <message>
        <source>autumn</source>
        <translation>秋</translation>
    </message>
    <message>
        <source>dots 4</source>
        <translation>四筒</translation>
    </message>
    <message>
        <source>south wind</source>
        <translation>南风</translation>
    </message>
    <message>
        <source>bamboo 9</source>
        <translation>九条</translation>
    </message>
    <message>
        <source>characters 7</source>
        <translation>七万</translation>
    </message>
    <message>
        <source>bamboo flower</source>
        <translation>竹</translation>
    </message>
    <message>
        <source>dots 7</source>
        <translation>七筒</translation>
    </message>
    <message>
        <source>bamboo 4</source>
        <translation>四条</translation>
    </message>
    <message>
        <source>characters 3</source>
        <translation>三万</translation>
    </message>
    <message>
        <source>spring</source>
        <translation>春</translation>
    </message>
    <message>
        <source>dots 8</source>
        <translation>八筒</translation>
    </message>
    <message>
        <source>characters 6</source>
        <translation>六万</translation>
    </message>
    <message>
        <source>bamboo 7</source>
        <translation>七条</translation>
    </message>
    <message>
        <source>characters 9</source>
        <translation>九万</translation>
    </message>
    <message>
        <source>dots 6</source>
        <translation>六筒</translation>
    </message>
    <message>
        <source>characters 5</source>
        <translation>五万</translation>
    </message>
    <message>
        <source>bamboo 6</source>
        <translation>六条</translation>
    </message>
    <message>
        <source>characters 2</source>
        <translation>二万</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图案</translation>
    </message>
    <message>
        <source>Mahjong</source>
        <translation>麻将</translation>
    </message>
</context>
<context>
    <name>TourLayer</name>
    <message>
        <source>Visited first</source>
        <translation>最先走过</translation>
    </message>
    <message>
        <source>Visited last</source>
        <translation>最后走过</translation>
    </message>
    <message>
        <source>One move away, with its moves onward</source>
        <translation>一步可达，数字为出路数</translation>
    </message>
    <message>
        <source>Stands in the way of a tour</source>
        <translation>妨碍巡游的格子</translation>
    </message>
    <message>
        <source>Not a move</source>
        <translation>走不到的一步</translation>
    </message>
</context>
<context>
    <name>TourText</name>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 格</translation>
    </message>
    <message>
        <source>Too few squares are open: a tour needs one, and a closed tour three.</source>
        <translation>空格太少：巡游至少要一格，闭合巡游至少要三格。</translation>
    </message>
    <message>
        <source>The piece has no move to a square that is left.</source>
        <translation>棋子走不到任何没走过的格子。</translation>
    </message>
    <message>
        <source>No move leads back to the start from a square that the tour could end on.</source>
        <translation>能作为终点的格子都无法一步回到起点。</translation>
    </message>
    <message>
        <source>No move joins these squares to the others left to visit: %1.</source>
        <translation>这些格子与其余没走过的格子不连通：%1。</translation>
    </message>
    <message>
        <source>The piece cannot get to these squares, or from them to the tour&apos;s end: %1.</source>
        <translation>棋子到不了这些格子，或无法从那里走到终点：%1。</translation>
    </message>
    <message>
        <source>The moves alternate between two colours of square, but %1 of one colour are left to visit and only %2 of the other.</source>
        <translation>每走一步格子都会换色，但待走的格子一种颜色有 %1 格，另一种只有 %2 格。</translation>
    </message>
    <message>
        <source>The moves alternate between two colours of square, so the tour would have to start or end on the wrong colour.</source>
        <translation>每走一步格子都会换色，因此起点或终点的颜色对不上。</translation>
    </message>
    <message>
        <source>There are more dead ends than the tour has ends to spare: %1.</source>
        <translation>这些格子是死胡同，只能作起点或终点，但起点和终点不够分：%1。</translation>
    </message>
    <message>
        <source>No move joins two squares of the two outer lines, so they would have to be every second stop. But every second stop has the same colour, and they do not.</source>
        <translation>最外两排的格子互不相通，只能隔一步走一格；但隔一步的格子必定同色，它们却不同色。</translation>
    </message>
    <message>
        <source>These squares share too few neighbours for each to have a way in and a way out: %1.</source>
        <translation>这些格子共用的邻格太少，无法每格都有一进一出：%1。</translation>
    </message>
    <message>
        <source>A complete search has ruled out every way.</source>
        <translation>穷尽搜索已排除所有走法。</translation>
    </message>
    <message>
        <source>The moves alternate colours, so the tour cannot have its ends on these dead ends: %1.</source>
        <translation>这些格子是死胡同，只能作起点或终点，但每走一步都会换色，颜色对不上：%1。</translation>
    </message>
    <message>
        <source>%1 in %2 is not the number of a step; a blocked square is . or #</source>
        <translation>%2的 %1 不是步数；障碍格应写作 . 或 #</translation>
    </message>
    <message>
        <source>the matrix has no numbers</source>
        <translation>矩阵里没有数字</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>第 %1 行第 %2 列</translation>
    </message>
    <message>
        <source>%1 is both in %2 and in %3</source>
        <translation>%1 同时出现在%2和%3</translation>
    </message>
    <message>
        <source>a blocked square is . or #</source>
        <translation>障碍格应写作 . 或 #</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>缺少 %1</translation>
    </message>
    <message>
        <source>a tour has each number once: %1</source>
        <translation>巡游中每个数恰好出现一次：%1</translation>
    </message>
    <message>
        <source>A half turn of the board takes these squares to blocked ones: %1.</source>
        <translation>棋盘旋转半周后，这些格子会落在障碍格上：%1。</translation>
    </message>
    <message>
        <source>A complete search has shown that no closed tour of this board is symmetric.</source>
        <translation>完整的搜索表明，这个棋盘没有对称的闭合巡游。</translation>
    </message>
    <message>
        <source>All the other steps are moves.</source>
        <translation>其余每一步都走得到。</translation>
    </message>
    <message>
        <source>In all, %1 steps are not moves.</source>
        <translation>共有 %1 步走不到。</translation>
    </message>
    <message>
        <source>A quarter turn leaves its lines as they are.</source>
        <translation>旋转四分之一周后，连线保持不变。</translation>
    </message>
    <message>
        <source>A half turn leaves its lines as they are.</source>
        <translation>旋转半周后，连线保持不变。</translation>
    </message>
    <message>
        <source>Its lines are their own mirror image.</source>
        <translation>连线是轴对称的。</translation>
    </message>
    <message>
        <source>between %1 and %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>Its rows sum to %1, and its columns to %2.</source>
        <translation>各行之和为 %1，各列之和为 %2。</translation>
    </message>
    <message>
        <source>Every row sums to %1, and every column to %2.</source>
        <translation>每行之和都是 %1，每列之和都是 %2。</translation>
    </message>
    <message>
        <source>Every row and column sums to %1, and the diagonals to %2 and %3.</source>
        <translation>每行每列之和都是 %1，两条对角线之和为 %2 和 %3。</translation>
    </message>
    <message>
        <source>No move leads from %1 (square %2) to %3 (square %4).</source>
        <translation>从 %1（在 %2）一步走不到 %3（在 %4）。</translation>
    </message>
</context>
<context>
    <name>Translations</name>
    <message>
        <source>English</source>
        <extracomment>The name of your language, in your language</extracomment>
        <translation>简体中文</translation>
    </message>
</context>
<context>
    <name>TypedCommand</name>
    <message>
        <source>choose your program first</source>
        <translation>请先选择你的程序</translation>
    </message>
    <message>
        <source>%1 is source code. Compile it, and choose the program that this makes.</source>
        <translation>%1 是源代码。请先编译，再选择编译出的程序。</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>the only shortest route</source>
        <translation>唯一的最短路线</translation>
    </message>
    <message>
        <source>one of more than 9 × 10¹⁸ shortest routes</source>
        <translation>超过 9 × 10¹⁸ 条最短路线之一</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>It cannot move yet. Click squares on the pad.</source>
        <translation>它还不会走。请点击走法盘上的格子。</translation>
    </message>
    <message>
        <source>It only goes one way, along (%1).</source>
        <translation>它只能沿 (%1) 一个方向前进。</translation>
    </message>
    <message>
        <source>It keeps to one line, and reaches every square on it.</source>
        <translation>它只在一条直线上移动，能到达线上的每一格。</translation>
    </message>
    <message>
        <source>It keeps to one line, and reaches 1 square in %1 on it.</source>
        <translation>它只在一条直线上移动，线上每 %1 格能到达 1 格。</translation>
    </message>
    <message>
        <source>One-way: it reaches the cone between (%1) and (%2), but for any gaps.</source>
        <translation>有去无回：能到达 (%1) 与 (%2) 之间的扇形区域，但可能有空隙。</translation>
    </message>
    <message>
        <source>One-way: it reaches 1 square in %3 of the cone between (%1) and (%2).</source>
        <translation>有去无回：在 (%1) 与 (%2) 之间的扇形区域内，每 %3 格能到达 1 格。</translation>
    </message>
    <message>
        <source>It cannot turn back: it reaches half of the plane, but for any gaps.</source>
        <translation>无法回头：能到达半个平面，但可能有空隙。</translation>
    </message>
    <message>
        <source>It cannot turn back: it reaches 1 square in %1 of half of the plane.</source>
        <translation>无法回头：在半个平面内，每 %1 格能到达 1 格。</translation>
    </message>
    <message>
        <source>It reaches every square of an open board.</source>
        <translation>它能到达空旷棋盘上的每一格。</translation>
    </message>
    <message>
        <source>It reaches 1 square in %1 of an open board.</source>
        <translation>在空旷棋盘上，每 %1 格它能到达 1 格。</translation>
    </message>
    <message>
        <source>Wrong direction</source>
        <translation>方向不对</translation>
    </message>
    <message>
        <source>Off the lattice</source>
        <translation>不在落点上</translation>
    </message>
    <message>
        <source>In a gap</source>
        <translation>落在空隙中</translation>
    </message>
    <message>
        <source>Cut off</source>
        <translation>道路被阻断</translation>
    </message>
    <message>
        <source>No mix of the moves points at the target: the piece stays within the dashed lines.</source>
        <translation>走法无论怎样组合都不朝向终点：棋子走不出虚线的范围。</translation>
    </message>
    <message>
        <source>The moves point the right way but skip this square. Only a move made backward could reach it.</source>
        <translation>走法的方向没错，却会跳过这一格。除非能倒着走，否则无法到达。</translation>
    </message>
    <message>
        <source>An open board has a route, but blocked squares or the edges cut off every one.</source>
        <translation>空旷棋盘上有路线，但全被障碍或棋盘边缘阻断了。</translation>
    </message>
    <message>
        <source>Nothing changed: %1</source>
        <translation>未作更改。%1</translation>
    </message>
    <message numerus="yes">
        <source>%1 move(s)</source>
        <translation>
            <numerusform>%1 步</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 square(s)</source>
        <translation>
            <numerusform>%1 格</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>one of %1 shortest route(s)</source>
        <translation>
            <numerusform>%1 条最短路线之一</numerusform>
        </translation>
    </message>
    <message>
        <source>Endless board</source>
        <translation>无限棋盘</translation>
    </message>
    <message>
        <source>%1 × %2 torus</source>
        <translation>%1 × %2 环面棋盘</translation>
    </message>
    <message>
        <source>%1 × %2 cylinder</source>
        <translation>%1 × %2 圆柱棋盘</translation>
    </message>
    <message>
        <source>%1 × %2 board</source>
        <translation>%1 × %2 棋盘</translation>
    </message>
    <message>
        <source>the leg at %1 is blocked</source>
        <translation>在 %1 被蹩腿</translation>
    </message>
    <message>
        <source>%1 is in the way</source>
        <translation>被 %1 挡住</translation>
    </message>
    <message>
        <source>no hurdle to hop over</source>
        <translation>没有炮架可跳</translation>
    </message>
    <message>
        <source>too far behind the hurdle</source>
        <translation>离炮架太远</translation>
    </message>
    <message>
        <source>No moves</source>
        <translation>没有走法</translation>
    </message>
    <message>
        <source>The piece has no moves yet. Click squares on the pad, or choose a piece from the list.</source>
        <translation>棋子还没有走法。请点击走法盘上的格子，或从列表中选一个棋子。</translation>
    </message>
    <message>
        <source>However the piece moves, %1.</source>
        <translation>无论怎么走，%1。</translation>
    </message>
    <message>
        <source>No route on this board reaches the target. A hop needs a blocked square to pass over.</source>
        <translation>在这个棋盘上没有路线能到达终点。隔子跳需要一个障碍格作炮架。</translation>
    </message>
    <message>
        <source>No route on this board reaches the target.</source>
        <translation>在这个棋盘上没有路线能到达终点。</translation>
    </message>
    <message>
        <source>A hop needs a blocked square to pass over. Paint some with Block.</source>
        <translation>跳越需要越过一个障碍格。请用“障碍”画一些。</translation>
    </message>
    <message>
        <source>Its hops pass over the blocked squares.</source>
        <translation>它的跳越会越过障碍格。</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>two tiles that are alike</source>
        <translation>两张相同的牌</translation>
    </message>
    <message>
        <source>two tiles that are alike or belong together</source>
        <translation>两张相同或相配的牌</translation>
    </message>
    <message>
        <source>two tiles that belong together</source>
        <translation>两张相配的牌</translation>
    </message>
    <message>
        <source>through empty or cleared spaces, or round the outside</source>
        <translation>只能经过空格或已消除的格子，也可以从棋盘外面绕行</translation>
    </message>
    <message>
        <source>through empty or cleared spaces inside the frame</source>
        <translation>只能经过边框内的空格或已消除的格子</translation>
    </message>
    <message>
        <source>%1.</source>
        <extracomment>The rules, and then how tiles fall</extracomment>
        <translation>%1。</translation>
    </message>
    <message>
        <source>%1; %2.</source>
        <translation>%1；%2。</translation>
    </message>
    <message>
        <source>Tiles with the same number are a pair. Clearing them in this order, from 1, wins.</source>
        <translation>编号相同的两张牌是一对。从 1 开始按顺序消除，即可通关。</translation>
    </message>
    <message>
        <source>Tiles with the same number are a pair, shown where they start. Clearing them in this order, from 1, wins.</source>
        <translation>编号相同的两张牌是一对，图中是它们开局时的位置。从 1 开始按顺序消除，即可通关。</translation>
    </message>
    <message>
        <source>This board cannot be won, so it has no answer key.</source>
        <translation>这个棋盘无解，所以没有答案。</translation>
    </message>
    <message>
        <source>Undecided: the search found no way to win this board, and no proof that there is none.</source>
        <translation>无法判定：搜索没有找到这个棋盘的解法，也未能证明它无解。</translation>
    </message>
    <message>
        <source>fall down</source>
        <translation>向下落</translation>
    </message>
    <message>
        <source>slide up</source>
        <translation>向上移</translation>
    </message>
    <message>
        <source>slide left</source>
        <translation>向左移</translation>
    </message>
    <message>
        <source>slide right</source>
        <translation>向右移</translation>
    </message>
    <message>
        <source>columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>the other tiles in their %1 then %2</source>
        <extracomment>%1 is &quot;columns&quot; or &quot;rows&quot;, and %2 is such as &quot;fall down&quot;</extracomment>
        <translation>消除后，同%1的其他牌会%2</translation>
    </message>
    <message>
        <source>the other tiles in their %1 then %2 in the left half of the board, and %3 in the right half</source>
        <translation>消除后，同%1的其他牌在棋盘左半边%2，在右半边%3</translation>
    </message>
    <message>
        <source>the other tiles in their %1 then %2 in the top half of the board, and %3 in the bottom half</source>
        <translation>消除后，同%1的其他牌在棋盘上半边%2，在下半边%3</translation>
    </message>
    <message>
        <source>a straight line</source>
        <translation>一条直线</translation>
    </message>
    <message>
        <source>a line of at most %1</source>
        <translation>一条最多 %1的线</translation>
    </message>
    <message>
        <source>a line of any number of turns</source>
        <translation>一条拐弯次数不限的线</translation>
    </message>
    <message>
        <source>Clear the board a pair at a time, by joining %1 with %2 that runs along rows and columns %3</source>
        <extracomment>%1 says which tiles, %2 what kind of line, and %3 where it may run. A full stop is added.</extracomment>
        <translation>每次消除一对，直到清空棋盘：用%2连接%1，线要横平竖直，%3</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>最多 %1</translation>
    </message>
    <message>
        <source>any number of moves</source>
        <translation>任意步数</translation>
    </message>
    <message>
        <source>on empty or cleared spaces, or just outside the board</source>
        <translation>空格、已消除的格子或紧贴棋盘的外圈上</translation>
    </message>
    <message>
        <source>on empty or cleared spaces inside the frame</source>
        <translation>边框内的空格或已消除的格子上</translation>
    </message>
    <message>
        <source>Clear the board a pair at a time, by joining %1 with %2 of the piece shown (%3), which stops on the way only %4</source>
        <extracomment>%1 says which tiles, %2 is such as &quot;at most 3 leaps&quot;, %3 names the piece, and %4 says where it may stop</extracomment>
        <translation>每次消除一对，直到清空棋盘：按图中棋子（%3）的走法，用%2连接%1，中途只能落在%4</translation>
    </message>
    <message>
        <source>A tile with icicles must wait until a tile that shares an edge with it has gone.</source>
        <translation>挂着冰凌的牌，要等上下左右有一张牌消掉以后才能用。</translation>
    </message>
    <message>
        <source>A tile with a padlock must wait until every tile with a key has gone.</source>
        <translation>带锁的牌，要等带钥匙的牌全部消掉以后才能用。</translation>
    </message>
    <message>
        <source>A tile with a padlock must wait until every key of the same number has gone.</source>
        <translation>带锁的牌，要等号码相同的钥匙全部消掉以后才能用。</translation>
    </message>
</context>
<context>
    <name>WorksheetPages</name>
    <message>
        <source>Link the pairs</source>
        <translation>连连看</translation>
    </message>
    <message>
        <source>Answer key: %1</source>
        <translation>答案：%1</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>姓名：</translation>
    </message>
    <message>
        <source>Tip: %1</source>
        <translation>提示：%1</translation>
    </message>
    <message>
        <source>This board is too large to be read on one page.</source>
        <translation>这个棋盘太大，印在一页上无法看清。</translation>
    </message>
</context>
<context>
    <name>WrongLine</name>
    <message>
        <source>Every answer is right, but your output goes on with “%1”.</source>
        <translation>答案全对，但你的输出后面还多了“%1”。</translation>
    </message>
    <message>
        <source>Expected “%1”, but your output has ended.</source>
        <translation>应为“%1”，但你的输出已经结束。</translation>
    </message>
    <message>
        <source>Expected “%1”, but your program printed “%2”.</source>
        <translation>应为“%1”，你的程序却输出了“%2”。</translation>
    </message>
</context>
<context>
    <name>linkleap::AnalysisPanel</name>
    <message>
        <source>Tiles: %L1 · Faces: %L2</source>
        <translation>%L1 张牌 · %L2 种图案</translation>
    </message>
    <message>
        <source>To deal: %L1 · Walls: %L2</source>
        <translation>待发：%L1 · 墙：%L2</translation>
    </message>
    <message>
        <source>You proved it by winning.</source>
        <translation>你已通关，证明它有解。</translation>
    </message>
    <message>
        <source>Winnable</source>
        <translation>有解</translation>
    </message>
    <message>
        <source>No tiles yet</source>
        <translation>还没有牌</translation>
    </message>
    <message>
        <source>The board is checked as you draw.</source>
        <translation>绘制时会自动检查棋盘。</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>You can go on drawing.</source>
        <translation>你可以继续绘制。</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>无法判定</translation>
    </message>
    <message>
        <source>The search found neither a win nor a proof that there is none. Winning a test play settles it.</source>
        <translation>既没有找到解法，也未能证明无解。试玩通关即可确定。</translation>
    </message>
    <message>
        <source>Tiles go in pairs, and the ones marked ! leave one over.</source>
        <translation>牌必须成对，标有“!”的牌多出一张。</translation>
    </message>
    <message>
        <source>Tiles that can never be linked, marked ×: %L1.</source>
        <translation>有 %L1 张牌永远连不上，已用 × 标出。</translation>
    </message>
    <message>
        <source>No order of moves clears the board.</source>
        <translation>无论按什么顺序都无法全部消除。</translation>
    </message>
    <message>
        <source>No order of moves clears the board. Tiles that stay stuck, marked in red: %L1.</source>
        <translation>无论按什么顺序都无法全部消除。有 %L1 张牌会卡住，已用红色标出。</translation>
    </message>
    <message>
        <source>Odd counts</source>
        <translation>有牌不成对</translation>
    </message>
    <message>
        <source>Unwinnable</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>The ? tiles get new faces for each game, or you can deal them now.</source>
        <translation>问号牌每局都会换上新图案，也可以现在就发牌。</translation>
    </message>
    <message>
        <source>Measuring the difficulty…</source>
        <translation>正在评估难度…</translation>
    </message>
    <message>
        <source>The board is too large to measure its difficulty.</source>
        <translation>棋盘太大，无法评估难度。</translation>
    </message>
    <message>
        <source>%1: random play won %L2 of %L3 games.</source>
        <translation>%1：随机试玩通关 %L2 / %L3 局。</translation>
    </message>
    <message>
        <source>A solution is a way to pair off the tiles. Order alone makes no new one.</source>
        <translation>一种解法就是一种配对方式，仅顺序不同不算新的解法。</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>解法</translation>
    </message>
    <message>
        <source>Plays a solution, move by move</source>
        <translation>逐步演示一种解法</translation>
    </message>
    <message>
        <source>Not every first move was settled.</source>
        <translation>有些第一步尚无定论。</translation>
    </message>
    <message>
        <source>No first move loses.</source>
        <translation>第一步怎么走都有解。</translation>
    </message>
    <message>
        <source>Marks them on the board:</source>
        <translation>在棋盘上标出这些走法：</translation>
    </message>
    <message numerus="yes">
        <source>%n first move(s) lose</source>
        <translation>
            <numerusform>%n 种第一步会导致无解</numerusform>
        </translation>
    </message>
    <message>
        <source>Counting the solutions…</source>
        <translation>正在统计解法…</translation>
    </message>
    <message>
        <source>Exactly one solution.</source>
        <translation>恰有一种解法。</translation>
    </message>
    <message numerus="yes">
        <source>Exactly %Ln solution(s).</source>
        <translation>
            <numerusform>恰有 %Ln 种解法。</numerusform>
        </translation>
    </message>
    <message>
        <source>Over %L1 solutions.</source>
        <translation>解法超过 %L1 种。</translation>
    </message>
    <message numerus="yes">
        <source>At least %Ln solution(s).</source>
        <translation>
            <numerusform>至少有 %Ln 种解法。</numerusform>
        </translation>
    </message>
    <message>
        <source>Tiles erased: %1. Your words that have no partner are kept: give each a twin or a match.</source>
        <translation>已擦除 %1 张牌。落单的词语已保留：请为每个词语添加相同的牌或配对。</translation>
    </message>
    <message>
        <source>Every count is even already.</source>
        <translation>所有的牌都已成对。</translation>
    </message>
    <message>
        <source>The counts are even now. Tiles erased: %1.</source>
        <translation>牌数现在都是偶数。已擦除 %1 张牌。</translation>
    </message>
    <message>
        <source>Give each word that is alone a twin or a match.</source>
        <translation>请为每个落单的词语添加相同的牌或配对。</translation>
    </message>
    <message>
        <source>No winnable deal was found in time, and none was ruled out. More room or longer links would help.</source>
        <translation>未能及时找到有解的牌局，也未能证明无解。可以多留些空位，或放宽连线的限制。</translation>
    </message>
    <message>
        <source>Each tile has one partner, so no move can lose.</source>
        <translation>每张牌只有一个搭档，怎么走都不会输。</translation>
    </message>
</context>
<context>
    <name>linkleap::ArcadePresenter</name>
    <message>
        <source>Arcad&amp;e</source>
        <translation>无尽模式(&amp;E)</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>无尽模式</translation>
    </message>
    <message>
        <source>Best score: %1</source>
        <translation>最高分：%1</translation>
    </message>
    <message>
        <source>How far can you get?</source>
        <translation>你能闯到第几关？</translation>
    </message>
    <message>
        <source>Time attack…</source>
        <translation>限时挑战…</translation>
    </message>
    <message>
        <source>Arcade, board %1</source>
        <translation>无尽模式 第 %1 关</translation>
    </message>
    <message>
        <source>New run</source>
        <translation>从头再来</translation>
    </message>
    <message>
        <source>Long combos earn hints and shuffles, which you keep for the next board.</source>
        <translation>长连击奖励提示和洗牌，可以带到下一关。</translation>
    </message>
    <message>
        <source>Run over</source>
        <translation>游戏结束</translation>
    </message>
    <message>
        <source>Boards cleared</source>
        <translation>通过关数</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>战绩</translation>
    </message>
    <message>
        <source>Board %1 cleared!</source>
        <translation>第 %1 关通过！</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>下一关：%1</translation>
    </message>
    <message>
        <source>Next board</source>
        <translation>下一关</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Shuffles</source>
        <translation>洗牌</translation>
    </message>
</context>
<context>
    <name>linkleap::BoardForm</name>
    <message>
        <source>Width</source>
        <translation>宽</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Change Rules</source>
        <translation>更改规则</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>调整尺寸</translation>
    </message>
    <message>
        <source>The drawing needs this much room. To cut it down, select a part and choose Board › Crop.</source>
        <translation>现有图案需要这么大的空间。要缩小，请选中一部分，再选择“棋盘 › 裁剪到选区”。</translation>
    </message>
    <message>
        <source>Show labels as text</source>
        <translation>以文字显示牌面</translation>
    </message>
    <message>
        <source>Letters, numbers and words appear as typed, and never as stock pictures.</source>
        <translation>字母、数字和词语按输入的样子显示，不会变成内置图案。</translation>
    </message>
    <message>
        <source>Tip</source>
        <translation>提示语</translation>
    </message>
    <message>
        <source>Shown under the board</source>
        <translation>显示在棋盘下方</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>寄语</translation>
    </message>
    <message>
        <source>Shown when it is won</source>
        <translation>通关时显示</translation>
    </message>
    <message>
        <source>Memory game</source>
        <translation>记忆游戏</translation>
    </message>
    <message>
        <source>Every tile lies face down, and shows only while it is picked.</source>
        <translation>所有的牌都背面朝上，选中时才翻开。</translation>
    </message>
</context>
<context>
    <name>linkleap::BoardView</name>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>%1, column %2, row %3</source>
        <translation>%1，第 %2 列，第 %3 行</translation>
    </message>
    <message>
        <source>Whole board</source>
        <translation>显示全盘</translation>
    </message>
</context>
<context>
    <name>linkleap::CaseBar</name>
    <message>
        <source>Close the input</source>
        <translation>关闭输入</translation>
    </message>
    <message>
        <source>Paste My Output</source>
        <translation>粘贴我的输出</translation>
    </message>
    <message>
        <source>Copy what your program printed, then click here to go to its first wrong answer</source>
        <translation>先复制你的程序的输出，再点这里，跳到第一个错误答案</translation>
    </message>
    <message>
        <source>List all cases</source>
        <translation>列出全部数据</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>测试数据</translation>
    </message>
    <message>
        <source>Case %1 of %2</source>
        <translation>第 %1 组，共 %2 组</translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy what your program printed first.</source>
        <translation>没有可粘贴的内容。请先复制你的程序的输出。</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Every answer is right.</source>
        <translation>答案全对。</translation>
    </message>
    <message numerus="yes">
        <source>%n wrong answer(s), first in case %1. %2</source>
        <translation>
            <numerusform>有 %n 个答案不对，第一个在第 %1 组。%2</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Test My Program…</source>
        <translation>测试我的程序(&amp;T)…</translation>
    </message>
    <message>
        <source>Pre&amp;vious Case</source>
        <translation>上一组(&amp;V)</translation>
    </message>
    <message>
        <source>Next &amp;Case</source>
        <translation>下一组(&amp;C)</translation>
    </message>
    <message>
        <source>Next &amp;Wrong Answer</source>
        <translation>下一个错误答案(&amp;W)</translation>
    </message>
    <message>
        <source>Case %1. %2</source>
        <translation>第 %1 组。%2</translation>
    </message>
    <message>
        <source>C&amp;opy Case</source>
        <translation>复制本组(&amp;O)</translation>
    </message>
    <message>
        <source>Copy this case as an input for your program</source>
        <translation>把这一组复制为你的程序的输入</translation>
    </message>
    <message>
        <source>Open Case</source>
        <translation>打开测试数据</translation>
    </message>
    <message>
        <source>Case %1 of %2, edited</source>
        <translation>第 %1 组，共 %2 组，已修改</translation>
    </message>
    <message>
        <source>You have changed this case, so its row is not about the board below. Click the row to go back.</source>
        <translation>你修改了这一组，表中那一行说的不再是下面的棋盘。点击那一行可以恢复。</translation>
    </message>
    <message>
        <source>So does a search that keeps to a narrow corridor.</source>
        <translation>只在狭窄走廊里搜索也会得到这个答案。</translation>
    </message>
    <message>
        <source>a case of POJ 3985 has only plain leaps, on an empty and endless board</source>
        <translation>POJ 3985 的一组数据只能有普通跳跃，棋盘须无限且没有障碍</translation>
    </message>
</context>
<context>
    <name>linkleap::CaseTable</name>
    <message>
        <source>Case</source>
        <translation>组</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>走法</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>你的输出</translation>
    </message>
</context>
<context>
    <name>linkleap::Coach</name>
    <message>
        <source>This pair keeps the win</source>
        <translation>消除这一对后仍然有解</translation>
    </message>
    <message>
        <source>This pair links, but whether it keeps the win is not known</source>
        <translation>这一对可以消除，但不确定之后是否有解</translation>
    </message>
    <message>
        <source>This position cannot be won</source>
        <translation>当前局面已无解</translation>
    </message>
    <message>
        <source>Whichever pairs you take from here, some tiles stay stuck.</source>
        <translation>接下来无论怎么消，都会有牌卡住。</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>洗牌</translation>
    </message>
    <message>
        <source>Back to last winnable</source>
        <translation>退回有解局面</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Shuffling does not help</source>
        <translation>洗牌也无济于事</translation>
    </message>
    <message>
        <source>No arrangement of these tiles on these cells can be won.</source>
        <translation>这些牌在这些格子上无论怎样排列都无解。</translation>
    </message>
    <message>
        <source>No winnable arrangement of these tiles was found.</source>
        <translation>没有找到这些牌的有解排列。</translation>
    </message>
    <message>
        <source>No winnable position was found</source>
        <translation>没有找到有解的局面</translation>
    </message>
    <message>
        <source>The solver found no win from the start either.</source>
        <translation>即使从开局算起，也没有找到解法。</translation>
    </message>
    <message>
        <source>This position can still be won</source>
        <translation>当前局面仍然有解</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>继续玩</translation>
    </message>
    <message>
        <source>This move lost the game</source>
        <translation>就是这一步导致了无解</translation>
    </message>
    <message>
        <source>No win is known after this move</source>
        <translation>这一步之后没有已知的解法</translation>
    </message>
    <message>
        <source>No solution is known</source>
        <translation>没有已知的解法</translation>
    </message>
    <message>
        <source>The solver neither found a win from here nor proved that there is none.</source>
        <translation>从当前局面既没有找到解法，也未能证明无解。</translation>
    </message>
    <message>
        <source>This board cannot be won as it stands</source>
        <translation>这个棋盘目前无解</translation>
    </message>
    <message>
        <source>You can play it anyway.</source>
        <translation>你仍然可以玩。</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>思考中…</translation>
    </message>
    <message>
        <source>Still winnable</source>
        <translation>仍然有解</translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <translation>已无解</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>无法判定</translation>
    </message>
</context>
<context>
    <name>linkleap::ContestDialog</name>
    <message>
        <source>Two Players</source>
        <translation>双人游戏</translation>
    </message>
    <message>
        <source>A name, or a team&apos;s</source>
        <translation>名字或队名</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>无</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n 秒</numerusform>
        </translation>
    </message>
    <message>
        <source>For a child or a beginner: some of their pairs are gone before the start.</source>
        <translation>照顾孩子或新手：开局前先替他们消除一部分牌。</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Turn clock</source>
        <translation>每轮限时</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>让牌</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始游戏</translation>
    </message>
    <message>
        <source>A board each, at once</source>
        <translation>每人一盘，同时开始</translation>
    </message>
    <message>
        <source>Two to four on one board</source>
        <translation>二至四人共用一盘</translation>
    </message>
    <message>
        <source>Memory: %1, all face down</source>
        <translation>记忆翻牌：%1，全部盖着</translation>
    </message>
    <message>
        <source>As my quick game: %1</source>
        <translation>同我的快速游戏：%1</translation>
    </message>
    <message>
        <source>Each pair is a point. Play on until you miss, or your time is up.</source>
        <translation>每消除一对得一分，连错或时间到就换人。</translation>
    </message>
    <message>
        <source>Each pair is a point. Play on until you miss, or have taken three.</source>
        <translation>每消除一对得一分，连错或消满三对就换人。</translation>
    </message>
    <message>
        <source>You both get the same deal. The first to clear it wins.</source>
        <translation>双方牌局相同，先消完的赢。</translation>
    </message>
    <message>
        <source>Left, keyboard</source>
        <translation>左边，键盘</translation>
    </message>
    <message>
        <source>Right, mouse</source>
        <translation>右边，鼠标</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>玩家 %1</translation>
    </message>
    <message>
        <source>%1 has %2% fewer pairs</source>
        <translation>%1 少 %2% 的牌</translation>
    </message>
</context>
<context>
    <name>linkleap::ContestPresenter</name>
    <message>
        <source>T&amp;wo Players…</source>
        <translation>双人游戏(&amp;W)…</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>双人游戏</translation>
    </message>
    <message>
        <source>Take turns, or side by side</source>
        <translation>轮流玩，或同屏对决</translation>
    </message>
    <message>
        <source>Board %1 of %2</source>
        <translation>第 %1 盘，共 %2 盘</translation>
    </message>
    <message>
        <source>%1 begins</source>
        <translation>%1 先来</translation>
    </message>
    <message>
        <source>A miss is two tiles that are not a pair.</source>
        <translation>选了不成对的两张牌，就算连错。</translation>
    </message>
    <message>
        <source>A miss is two matching tiles that cannot be linked.</source>
        <translation>选了相同却连不通的两张牌，就算连错。</translation>
    </message>
    <message>
        <source>%1 plays on the left, with the arrow keys and Space.</source>
        <translation>%1 在左边，用方向键和空格键。</translation>
    </message>
    <message>
        <source>%1 plays on the right, with the mouse.</source>
        <translation>%1 在右边，用鼠标。</translation>
    </message>
    <message>
        <source>On a touch screen, both just tap.</source>
        <translation>用触摸屏时，两人直接点牌即可。</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>新对局</translation>
    </message>
    <message>
        <source>%1 was first!</source>
        <translation>%1 先完成！</translation>
    </message>
    <message>
        <source>Neck and neck</source>
        <translation>不相上下</translation>
    </message>
    <message>
        <source>It&apos;s a draw!</source>
        <translation>平局！</translation>
    </message>
    <message>
        <source>%1 leads</source>
        <translation>%1 领先</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 获胜！</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再战一局</translation>
    </message>
    <message>
        <source>Next board</source>
        <translation>下一关</translation>
    </message>
    <message>
        <source>After board %1 of %2</source>
        <translation>已完成 %1 盘，共 %2 盘</translation>
    </message>
    <message>
        <source>No pair was left, and no shuffle that helps was found.</source>
        <translation>没有可连的牌了，也没有找到可行的洗牌。</translation>
    </message>
</context>
<context>
    <name>linkleap::CropDialog</name>
    <message>
        <source>Crop Picture</source>
        <translation>裁剪图片</translation>
    </message>
    <message>
        <source>Drag the frame, or move it with the arrow keys.</source>
        <translation>拖动方框，或用方向键移动。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
</context>
<context>
    <name>linkleap::DailyDialog</name>
    <message>
        <source>with help</source>
        <translation>用了辅助</translation>
    </message>
    <message>
        <source>no help</source>
        <translation>未用辅助通关</translation>
    </message>
    <message>
        <source>attempt %1</source>
        <translation>第 %1 次挑战</translation>
    </message>
    <message>
        <source>played later</source>
        <translation>补玩</translation>
    </message>
    <message>
        <source>Daily Boards</source>
        <translation>每日一局</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>连续打卡 %n 天</numerusform>
        </translation>
    </message>
    <message>
        <source>Win today to start a streak</source>
        <translation>赢下今天这局，开始打卡</translation>
    </message>
    <message>
        <source>Only a board that is won on its own day counts toward a streak.</source>
        <translation>只有当天通关才计入连续打卡。</translation>
    </message>
    <message>
        <source>Won: %L1 · Longest streak: %L2</source>
        <translation>已通关 %L1 天 · 最长连续 %L2 天</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>Linkleap daily %1</source>
        <translation>Linkleap 每日一局 %1</translation>
    </message>
    <message>
        <source>Not won yet</source>
        <translation>尚未通关</translation>
    </message>
    <message>
        <source>&amp;Copy Result</source>
        <translation>复制成绩(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Play It Again</source>
        <translation>再玩一次(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>开始(&amp;P)</translation>
    </message>
</context>
<context>
    <name>linkleap::DailyPresenter</name>
    <message>
        <source>&amp;Daily Board</source>
        <translation>每日一局(&amp;D)</translation>
    </message>
    <message>
        <source>Daily Ca&amp;lendar…</source>
        <translation>打卡日历(&amp;L)…</translation>
    </message>
    <message>
        <source>A new board is waiting</source>
        <translation>今天还没打卡</translation>
    </message>
    <message>
        <source>%1-day streak</source>
        <translation>连续 %1 天</translation>
    </message>
    <message>
        <source>Won in %1</source>
        <translation>今日用时 %1</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>每日一局</translation>
    </message>
    <message>
        <source>Calendar…</source>
        <translation>日历…</translation>
    </message>
    <message>
        <source>Daily board, %1</source>
        <translation>每日一局，%1</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>Day streak</source>
        <translation>连续打卡天数</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>复制成绩</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>已复制：%1</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>打卡日历</translation>
    </message>
</context>
<context>
    <name>linkleap::DealPanel</name>
    <message>
        <source>Difficulty of the deal</source>
        <translation>牌局难度</translation>
    </message>
    <message>
        <source>Deal Faces</source>
        <translation>发牌</translation>
    </message>
    <message>
        <source>The deal can be won, but the board is too large to choose its difficulty.</source>
        <translation>牌局有解，但棋盘太大，无法指定难度。</translation>
    </message>
    <message>
        <source>No %1 deal of this board was found. The nearest is %2.</source>
        <translation>没有找到“%1”难度的牌局，最接近的是“%2”。</translation>
    </message>
    <message>
        <source>No deal of this board can be won. See to the marked tiles first.</source>
        <translation>这个棋盘怎样发牌都无解。请先处理标出的牌。</translation>
    </message>
    <message>
        <source>No winnable deal was found in time. Try again, or give the tiles more room.</source>
        <translation>未能及时找到有解的牌局。请重试，或多留些空位。</translation>
    </message>
    <message>
        <source>Gives the ? tiles faces so that the board can be won (D)</source>
        <translation>为问号牌分配图案，并保证有解 (D)</translation>
    </message>
    <message>
        <source>Stop Dealing</source>
        <translation>停止发牌</translation>
    </message>
    <message>
        <source>Deal Again</source>
        <translation>重新发牌</translation>
    </message>
    <message>
        <source>Easier</source>
        <translation>更容易</translation>
    </message>
    <message>
        <source>Harder</source>
        <translation>更难</translation>
    </message>
    <message>
        <source>Number of faces</source>
        <translation>图案种类</translation>
    </message>
    <message>
        <source>Faces: </source>
        <translation>图案：</translation>
    </message>
    <message>
        <source>Faces: automatic</source>
        <translation>图案：自动</translation>
    </message>
    <message>
        <source>Rearranges these tiles so that random play wins more often</source>
        <translation>重排这些牌，使随机试玩更容易通关</translation>
    </message>
    <message>
        <source>Rearranges these tiles so that random play wins less often</source>
        <translation>重排这些牌，使随机试玩更难通关</translation>
    </message>
    <message>
        <source>Change the Dealing</source>
        <translation>更改发牌设置</translation>
    </message>
    <message>
        <source>The board is too large to measure its difficulty.</source>
        <translation>棋盘太大，无法评估难度。</translation>
    </message>
    <message>
        <source>No harder deal of these tiles was found. Random play wins %1% of games.</source>
        <translation>没有找到这些牌更难的排法。随机试玩的通关率为 %1%。</translation>
    </message>
    <message>
        <source>No easier deal of these tiles was found. Random play wins %1% of games.</source>
        <translation>没有找到这些牌更容易的排法。随机试玩的通关率为 %1%。</translation>
    </message>
    <message>
        <source>Random play won %1% of games before, and wins %2% now.</source>
        <translation>随机试玩的通关率原为 %1%，现为 %2%。</translation>
    </message>
    <message>
        <source>Deals the board again, and keeps your words and pictures (D)</source>
        <translation>重新发牌，并保留你的词语和图片 (D)</translation>
    </message>
    <message>
        <source>Make It Unique</source>
        <translation>使解唯一</translation>
    </message>
    <message>
        <source>Faces for the ? tiles</source>
        <translation>为问号牌分配图案</translation>
    </message>
    <message>
        <source>Rearranges these tiles so that there is exactly one solution</source>
        <translation>重新排列这些牌，使棋盘恰有一个解</translation>
    </message>
    <message>
        <source>No arrangement with exactly one solution was found. Fewer tiles to a face would help.</source>
        <translation>没有找到恰有一个解的排列。每种图案的牌少一些会更容易。</translation>
    </message>
    <message numerus="yes">
        <source>It has exactly one solution now, and %n more face(s).</source>
        <translation>
            <numerusform>现在恰有一个解，图案多了 %n 种。</numerusform>
        </translation>
    </message>
    <message>
        <source>It has exactly one solution now.</source>
        <translation>现在恰有一个解。</translation>
    </message>
    <message>
        <source>Any difficulty</source>
        <translation>任意难度</translation>
    </message>
</context>
<context>
    <name>linkleap::DesignCanvas</name>
    <message>
        <source>Design</source>
        <translation>设计</translation>
    </message>
    <message>
        <source>Move with the arrow keys. Enter finishes, and Esc cancels.</source>
        <translation>用方向键移动，按 Enter 完成，按 Esc 取消。</translation>
    </message>
    <message>
        <source>Drag to move the view. The wheel zooms, and the middle button drags with any tool.</source>
        <translation>拖动可平移视图，滚轮可缩放。使用任何工具时都可按住中键拖动。</translation>
    </message>
    <message>
        <source>%1, odd count</source>
        <translation>%1，不成对</translation>
    </message>
    <message>
        <source>%1, can never be linked</source>
        <translation>%1，永远连不上</translation>
    </message>
    <message>
        <source>%1, stays stuck</source>
        <translation>%1，会卡住</translation>
    </message>
    <message>
        <source>Drag to draw, or choose New to start from a shape</source>
        <translation>拖动即可绘制，或点击“新建”从现成的形状开始</translation>
    </message>
    <message>
        <source>Drag to draw</source>
        <translation>拖动即可绘制</translation>
    </message>
</context>
<context>
    <name>linkleap::DesignEditor</name>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Fix Odd Counts</source>
        <translation>修正不成对的牌</translation>
    </message>
</context>
<context>
    <name>linkleap::DesignFiles</name>
    <message>
        <source>Untitled board</source>
        <translation>未命名棋盘</translation>
    </message>
    <message>
        <source>The file could not be saved. Your design is still here.</source>
        <translation>无法保存文件。你的设计没有丢失。</translation>
    </message>
    <message>
        <source>Saved as %1. It is under My boards in New Game.</source>
        <translation>已保存为 %1。可在“新游戏”的“我的棋盘”中找到。</translation>
    </message>
    <message>
        <source>Save Board</source>
        <translation>保存棋盘</translation>
    </message>
    <message>
        <source>Linkleap boards (*.linkup)</source>
        <translation>Linkleap 棋盘 (*.linkup)</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>更改尚未保存</translation>
    </message>
    <message>
        <source>Save your changes to %1?</source>
        <translation>要保存对 %1 的更改吗？</translation>
    </message>
    <message>
        <source>Save Picture</source>
        <translation>保存图片</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG 图片 (*.png)</translation>
    </message>
    <message>
        <source>Saved %1. Opening the picture in Linkleap gives the board.</source>
        <translation>已保存 %1。用 Linkleap 打开这张图片即可得到棋盘。</translation>
    </message>
    <message>
        <source>Export as POJ 1101 Input</source>
        <translation>导出为 POJ 1101 输入</translation>
    </message>
    <message>
        <source>Judge inputs (*.in *.txt)</source>
        <translation>评测输入 (*.in *.txt)</translation>
    </message>
    <message>
        <source>Exported %1. The format has no faces or rules, and walls become tiles.</source>
        <translation>已导出 %1。此格式不含牌面和规则，墙会变成牌。</translation>
    </message>
    <message>
        <source>Save a Copy to Send</source>
        <translation>保存用于发送的副本</translation>
    </message>
    <message>
        <source>Saved as %1. That one file is all that a friend needs.</source>
        <translation>已保存为 %1。把这一个文件发给朋友就够了。</translation>
    </message>
    <message>
        <source>This board is too large for a picture to carry. Share can save a copy to send.</source>
        <translation>此棋盘太大，无法存入图片。可在“分享”中保存用于发送的副本。</translation>
    </message>
    <message>
        <source>Exported %2, but the judge takes boards of at most %1 × %1.</source>
        <translation>已导出 %2，但评测系统最多只接受 %1 × %1 的棋盘。</translation>
    </message>
    <message>
        <source>This board is too large for a one-line code. Share can save a copy to send, with its pictures.</source>
        <translation>此棋盘太大，无法生成单行分享码。可在“分享”中保存用于发送的副本，其中包含图片。</translation>
    </message>
    <message>
        <source>The share code is on the clipboard. Paste it into a message.</source>
        <translation>分享码已复制到剪贴板，粘贴到消息中即可发送。</translation>
    </message>
    <message>
        <source>Untitled pack</source>
        <translation>未命名关卡包</translation>
    </message>
    <message>
        <source>Linkleap packs (*.linkpack)</source>
        <translation>Linkleap 关卡包 (*.linkpack)</translation>
    </message>
    <message>
        <source>Level %1 has no tiles yet. Draw some, or remove it.</source>
        <translation>第 %1 关还没有牌。请画上一些，或移除它。</translation>
    </message>
    <message>
        <source>Save Pack</source>
        <translation>保存关卡包</translation>
    </message>
    <message>
        <source>Save as Web Page</source>
        <translation>保存为网页</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>Saved as %1. Send that one file: it plays in any browser, on a phone too.</source>
        <translation>已保存为 %1。发送这一个文件即可：任何浏览器都能玩，手机也行。</translation>
    </message>
</context>
<context>
    <name>linkleap::DesignHelp</name>
    <message>
        <source>How Design Works</source>
        <translation>设计模式怎么用</translation>
    </message>
    <message>
        <source>Draw a shape</source>
        <translation>画出形状</translation>
    </message>
    <message>
        <source>Drag to paint, and erase with the right button. A ? tile gets a new face in each game. Point at a tool to see its key.</source>
        <translation>拖动即可绘制，用右键擦除。问号牌每局都会得到新的图案。指向一个工具可以看到它的快捷键。</translation>
    </message>
    <message>
        <source>Give it faces</source>
        <translation>分配图案</translation>
    </message>
    <message>
        <source>Deal Faces makes one fixed puzzle. Words and Pictures fills the board from a list of your own.</source>
        <translation>“发牌”生成一道固定的题目。“词语和图片”用你自己的词表填满棋盘。</translation>
    </message>
    <message>
        <source>Check it</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>The card beside the board says whether it can be won, and why not. Test Play lets you try it.</source>
        <translation>棋盘旁的卡片会说明能否过关，以及不能的原因。“试玩”可以亲手试一试。</translation>
    </message>
    <message>
        <source>Pass it on</source>
        <translation>分享出去</translation>
    </message>
    <message>
        <source>Share makes a web page, a code or a worksheet. The Pack menu puts several boards in one file.</source>
        <translation>“分享”可以生成网页、分享码或练习页。“关卡包”菜单可把多个棋盘放进一个文件。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>linkleap::DesignMode</name>
    <message>
        <source>Your unsaved design has been recovered.</source>
        <translation>已恢复你未保存的设计。</translation>
    </message>
    <message>
        <source>POJ 1101 input</source>
        <translation>POJ 1101 输入</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Your unsaved design from last time is kept, and comes back at the next start.</source>
        <translation>上次未保存的设计已保留，下次启动时会恢复。</translation>
    </message>
    <message>
        <source>There is nothing to paste.</source>
        <translation>没有可粘贴的内容。</translation>
    </message>
    <message>
        <source>The clipboard holds no text, file or picture.</source>
        <translation>剪贴板中没有文本、文件或图片。</translation>
    </message>
    <message>
        <source>Words and Pictures</source>
        <translation>词语和图片</translation>
    </message>
    <message>
        <source>The board is shuffled, and it can be won. Press F5 to try it.</source>
        <translation>牌已洗好，保证有解。按 F5 试玩。</translation>
    </message>
    <message>
        <source>The boards could not be added.</source>
        <translation>无法添加这些棋盘。</translation>
    </message>
    <message>
        <source>A pack holds at most %1 boards.</source>
        <translation>一个关卡包最多有 %1 个棋盘。</translation>
    </message>
    <message numerus="yes">
        <source>Each pair is on one of %n board(s), and all can be won.</source>
        <translation>
            <numerusform>每一对都在这 %n 个棋盘之一上，且都能通关。</numerusform>
        </translation>
    </message>
    <message>
        <source>This board cannot be won as it is.</source>
        <translation>这个棋盘目前无解。</translation>
    </message>
</context>
<context>
    <name>linkleap::DuelTable</name>
    <message numerus="yes">
        <source>%n pair(s) left</source>
        <translation>
            <numerusform>还剩 %n 对</numerusform>
        </translation>
    </message>
    <message>
        <source>Arrows and Space</source>
        <translation>方向键和空格键</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>鼠标</translation>
    </message>
</context>
<context>
    <name>linkleap::EditorFrame</name>
    <message>
        <source>Panels</source>
        <translation>面板</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
</context>
<context>
    <name>linkleap::EncodingDialog</name>
    <message>
        <source>Choose the Encoding</source>
        <translation>选择编码</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>The text as it would be read</source>
        <translation>按此编码读出的文本</translation>
    </message>
    <message>
        <source>%1 does not say how its letters are stored. Choose the language in which it reads correctly.</source>
        <translation>%1 没有注明文字的编码。请选择能让它正确显示的语言。</translation>
    </message>
    <message>
        <source>The file is not text in this encoding.</source>
        <translation>该文件不是此编码的文本。</translation>
    </message>
</context>
<context>
    <name>linkleap::FacePalette</name>
    <message>
        <source>Faces</source>
        <translation>图案</translation>
    </message>
</context>
<context>
    <name>linkleap::FigureDialog</name>
    <message>
        <source>&amp;Piece and key</source>
        <translation>棋子与图例(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Answer</source>
        <translation>答案(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Details</source>
        <translation>详情(&amp;D)</translation>
    </message>
    <message>
        <source>Export Figure</source>
        <translation>导出插图</translation>
    </message>
    <message>
        <source>Preview of the figure</source>
        <translation>插图预览</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>The whole board</source>
        <translation>整个棋盘</translation>
    </message>
    <message>
        <source>&amp;Width of a PNG</source>
        <translation>PNG 宽度(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>Save P&amp;NG…</source>
        <translation>存为 P&amp;NG…</translation>
    </message>
    <message>
        <source>Save S&amp;VG…</source>
        <translation>存为 S&amp;VG…</translation>
    </message>
    <message>
        <source>Save PD&amp;F…</source>
        <translation>存为 PD&amp;F…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The whole route</source>
        <translation>整条路线</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>%1 × %2 pixels</source>
        <translation>%1 × %2 像素</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>正在复制…</translation>
    </message>
    <message>
        <source>The figure is on the clipboard</source>
        <translation>插图已复制到剪贴板</translation>
    </message>
    <message>
        <source>&amp;Headline</source>
        <translation>标题(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Black and white</source>
        <translation>黑白(&amp;B)</translation>
    </message>
    <message>
        <source>The squares in view</source>
        <translation>视野内的格子</translation>
    </message>
    <message>
        <source>The moves alone</source>
        <translation>只画走法</translation>
    </message>
    <message>
        <source>Sh&amp;ow</source>
        <translation>显示(&amp;O)</translation>
    </message>
</context>
<context>
    <name>linkleap::FileSaver</name>
    <message>
        <source>Replace File</source>
        <translation>替换文件</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 已存在。要替换它吗？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
</context>
<context>
    <name>linkleap::FreePresenter</name>
    <message>
        <source>Quick game</source>
        <translation>快速开始</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>选项…</translation>
    </message>
    <message>
        <source>Click two matching tiles. They go if a line with at most two turns joins them.</source>
        <translation>点两张相同的牌，连线拐弯不超过两次就能消除。</translation>
    </message>
    <message>
        <source>Deal again</source>
        <translation>重新发牌</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Play it again</source>
        <translation>再玩一次</translation>
    </message>
    <message>
        <source>Back to the lesson</source>
        <translation>回到课程</translation>
    </message>
</context>
<context>
    <name>linkleap::Gallery</name>
    <message>
        <source>Tiles and background</source>
        <translation>牌面与背景</translation>
    </message>
    <message>
        <source>&amp;Tiles</source>
        <translation>牌面(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Background</source>
        <translation>背景(&amp;B)</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Follow the game</source>
        <translation>随游戏变换</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>纯色</translation>
    </message>
    <message>
        <source>Flowers match in this game, so it needs mahjong tiles.</source>
        <translation>本局花牌互配，所以要用麻将牌。</translation>
    </message>
</context>
<context>
    <name>linkleap::GameCards</name>
    <message>
        <source>No pair can be linked</source>
        <translation>无牌可连</translation>
    </message>
    <message>
        <source>About this file</source>
        <translation>关于此文件</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>linkleap::GameStarter</name>
    <message>
        <source>Dealing…</source>
        <translation>正在发牌…</translation>
    </message>
    <message>
        <source>Looking for a deal that is proved winnable.</source>
        <translation>正在寻找保证有解的牌局。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The board could not be dealt.</source>
        <translation>无法为这个棋盘发牌。</translation>
    </message>
</context>
<context>
    <name>linkleap::HomePage</name>
    <message>
        <source>Continue</source>
        <translation>继续游戏</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>战绩</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>选择玩法</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>已过关</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) left</source>
        <translation>
            <numerusform>还剩 %n 张</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n 分</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n board(s)</source>
        <translation>
            <numerusform>%n 个棋盘</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pack(s)</source>
        <translation>
            <numerusform>%n 个关卡包</numerusform>
        </translation>
    </message>
    <message>
        <source>My boards</source>
        <translation>我的棋盘</translation>
    </message>
    <message>
        <source>Large game</source>
        <translation>大型对局</translation>
    </message>
    <message>
        <source>%1, so it takes a while to open</source>
        <translation>%1，打开需要一些时间</translation>
    </message>
    <message>
        <source>Make a lesson from a word list</source>
        <translation>用词表制作一套课程</translation>
    </message>
    <message>
        <source>New lesson…</source>
        <translation>新建课程…</translation>
    </message>
    <message>
        <source>Play a code</source>
        <translation>输入分享码</translation>
    </message>
    <message>
        <source>Paste a friend&apos;s challenge</source>
        <translation>粘贴朋友发来的挑战</translation>
    </message>
</context>
<context>
    <name>linkleap::HowToPlay</name>
    <message>
        <source>How to play</source>
        <translation>玩法说明</translation>
    </message>
    <message>
        <source>Clear the board, two tiles at a time</source>
        <translation>两两配对，消除所有的牌</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Side by side, or in line.</source>
        <translation>相邻，或在同一直线上。</translation>
    </message>
    <message>
        <source>Round the outside</source>
        <translation>从外面绕行</translation>
    </message>
    <message>
        <source>Unless the border is closed.</source>
        <translation>边界封闭时不可以。</translation>
    </message>
    <message>
        <source>Clear the way first.</source>
        <translation>先把路清出来。</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>They never go. Link round them.</source>
        <translation>墙不会消失，只能绕开。</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>On some boards, tiles slide into the gaps that a pair leaves.</source>
        <translation>在有些棋盘上，牌会滑入消除后留下的空位。</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>移动光标</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>回车</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Pick a tile</source>
        <translation>选牌</translation>
    </message>
    <message>
        <source>Deselect</source>
        <translation>取消选择</translation>
    </message>
    <message>
        <source>Right-click</source>
        <translation>右键单击</translation>
    </message>
    <message>
        <source>Light up twins</source>
        <translation>高亮相同的牌</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>洗牌</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>教练</translation>
    </message>
    <message>
        <source>Back to the last winnable position</source>
        <translation>退回最近的有解局面</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Undo, redo</source>
        <translation>撤销、重做</translation>
    </message>
    <message>
        <source>Deal again</source>
        <translation>重新发牌</translation>
    </message>
    <message>
        <source>Switch mode</source>
        <translation>切换模式</translation>
    </message>
    <message>
        <source>Turns in the link shown: %1</source>
        <translation>图中连线拐弯 %1 次</translation>
    </message>
    <message>
        <source>Pick two matching tiles. They go if a line with at most two turns joins them through empty cells.</source>
        <translation>点两张相同的牌。连线只能走空格，拐弯不超过两次就能消除。</translation>
    </message>
    <message>
        <source>No turn</source>
        <translation>不拐弯</translation>
    </message>
    <message>
        <source>One turn</source>
        <translation>拐一次弯</translation>
    </message>
    <message>
        <source>Two turns</source>
        <translation>拐两次弯</translation>
    </message>
    <message>
        <source>Too many turns</source>
        <translation>拐弯太多</translation>
    </message>
    <message>
        <source>Like an L.</source>
        <translation>连线像 L 形。</translation>
    </message>
    <message>
        <source>Like a Z or a U.</source>
        <translation>连线像 Z 形或 U 形。</translation>
    </message>
    <message>
        <source>How it moves.</source>
        <translation>它的走法。</translation>
    </message>
    <message>
        <source>Too many. Clear the way first.</source>
        <translation>步数太多，先清出一条路。</translation>
    </message>
    <message>
        <source>From one twin to the other.</source>
        <translation>从一张牌直达另一张。</translation>
    </message>
    <message>
        <source>It stops only on empty cells.</source>
        <translation>中途只能停在空格上。</translation>
    </message>
    <message>
        <source>This board differs: %1</source>
        <translation>这个棋盘的不同之处：%1</translation>
    </message>
</context>
<context>
    <name>linkleap::ImportDialog</name>
    <message>
        <source>The first row is a &amp;title</source>
        <translation>第一行是标题(&amp;T)</translation>
    </message>
    <message>
        <source>The first row and column are &amp;headings</source>
        <translation>第一行和第一列是表头(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Keep every label as typed</source>
        <translation>所有文字都按原样作为牌面(&amp;K)</translation>
    </message>
    <message>
        <source>Import Board</source>
        <translation>导入棋盘</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>The text as it came</source>
        <translation>原始文本</translation>
    </message>
    <message>
        <source>&amp;Empty cells</source>
        <translation>空格子(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Walls</source>
        <translation>墙(&amp;W)</translation>
    </message>
    <message>
        <source>Tiles to &amp;deal</source>
        <translation>待发的牌(&amp;D)</translation>
    </message>
    <message>
        <source>What was guessed</source>
        <translation>所作的推测</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>请选择…</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>制表符</translation>
    </message>
    <message>
        <source>Semicolon ;</source>
        <translation>分号 ;</translation>
    </message>
    <message>
        <source>Comma ,</source>
        <translation>逗号 ,</translation>
    </message>
    <message>
        <source>Full-width semicolon ；</source>
        <translation>全角分号 ；</translation>
    </message>
    <message>
        <source>Full-width comma ，</source>
        <translation>全角逗号 ，</translation>
    </message>
    <message>
        <source>Enumeration comma 、</source>
        <translation>顿号 、</translation>
    </message>
    <message>
        <source>Bar |</source>
        <translation>竖线 |</translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>None: a cell per character</source>
        <translation>无：每个字符一格</translation>
    </message>
    <message>
        <source>One column: a cell per line</source>
        <translation>单列：每行一格</translation>
    </message>
    <message>
        <source>&amp;Separator</source>
        <translation>分隔符(&amp;S)</translation>
    </message>
    <message>
        <source>No label</source>
        <translation>未指定</translation>
    </message>
    <message>
        <source>Pick a label, or type several with spaces between them.</source>
        <translation>选择一项，或输入多项并用空格隔开。</translation>
    </message>
    <message numerus="yes">
        <source>%1 × %2, %n tile(s)</source>
        <translation>
            <numerusform>%1 × %2，%n 张牌</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing.</source>
        <translation>无。</translation>
    </message>
    <message>
        <source>Rows in brackets</source>
        <translation>括号中的行</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>This does not read as a board. Try another choice, or correct the text.</source>
        <translation>无法读作棋盘。请换一个选项，或修改文本。</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
</context>
<context>
    <name>linkleap::JudgePage</name>
    <message>
        <source>Boards</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>配对</translation>
    </message>
    <message>
        <source>Edit This Board</source>
        <translation>编辑此棋盘</translation>
    </message>
    <message>
        <source>Back to Design</source>
        <translation>返回设计</translation>
    </message>
    <message>
        <source>Board %1 · %2 × %3 · pairs: %4</source>
        <translation>棋盘 %1 · %2 × %3 · %4 对</translation>
    </message>
    <message>
        <source>Pair %1 · %2,%3 to %4,%5 · %6</source>
        <translation>第 %1 对 · %2,%3 到 %4,%5 · %6</translation>
    </message>
    <message>
        <source>A design is at most %1 × %1.</source>
        <translation>设计的棋盘最大为 %1 × %1。</translation>
    </message>
    <message>
        <source>Paste My Output</source>
        <translation>粘贴我的输出</translation>
    </message>
    <message>
        <source>Copy what your program printed, then click here to go to its first wrong answer</source>
        <translation>先复制你的程序的输出，再点这里，跳到第一个错误答案</translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy what your program printed first.</source>
        <translation>没有可粘贴的内容。请先复制你的程序的输出。</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Every answer is right.</source>
        <translation>答案全对。</translation>
    </message>
    <message>
        <source>The first mistake is on board %1. %2</source>
        <translation>第一处错误在第 %1 个棋盘。%2</translation>
    </message>
    <message>
        <source>Next Wrong Answer</source>
        <translation>下一个错误答案</translation>
    </message>
    <message>
        <source>Compare two searches</source>
        <translation>比较两种搜索</translation>
    </message>
    <message>
        <source>Play the search by segments beside the well-known search by steps, which can be wrong</source>
        <translation>并排演示按线段搜索和常见的按步搜索，后者可能出错</translation>
    </message>
    <message>
        <source>Test My Program…</source>
        <translation>测试我的程序…</translation>
    </message>
    <message>
        <source>Copy Pair</source>
        <translation>复制这一对</translation>
    </message>
    <message>
        <source>Copy this board and this pair as an input for your program</source>
        <translation>把这个棋盘和这一对复制为你的程序的输入</translation>
    </message>
    <message>
        <source>Your output goes on after the last answer.</source>
        <translation>最后一个答案之后，你的输出还有内容。</translation>
    </message>
    <message>
        <source>The next mistake is on board %1. %2</source>
        <translation>下一处错误在第 %1 个棋盘。%2</translation>
    </message>
    <message>
        <source>So does a search by steps.</source>
        <translation>按步搜索也会得到这个答案。</translation>
    </message>
</context>
<context>
    <name>linkleap::JudgeView</name>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
</context>
<context>
    <name>linkleap::KnightCanvas</name>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>target</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>障碍</translation>
    </message>
    <message>
        <source>out of reach</source>
        <translation>无法到达</translation>
    </message>
    <message>
        <source>Put the &amp;Start Here</source>
        <translation>将起点设在这里(&amp;S)</translation>
    </message>
    <message>
        <source>Put the &amp;Target Here</source>
        <translation>将终点设在这里(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Clear This Square</source>
        <translation>清除此障碍(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Block This Square</source>
        <translation>在此设置障碍(&amp;B)</translation>
    </message>
    <message>
        <source>Moves from the start</source>
        <translation>从起点出发的步数</translation>
    </message>
    <message>
        <source>Moves from the start, sampled</source>
        <translation>距起点的步数（抽样）</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>无法到达</translation>
    </message>
    <message>
        <source>blocked by %1</source>
        <translation>被 %1 占住</translation>
    </message>
</context>
<context>
    <name>linkleap::KnightHelp</name>
    <message>
        <source>How Knight Mode Works</source>
        <translation>马模式怎么用</translation>
    </message>
    <message>
        <source>The fewest moves, for any piece on any board</source>
        <translation>任意棋子、任意棋盘上的最少步数</translation>
    </message>
    <message>
        <source>Drag the piece and the flag, and the answer follows. The Examples menu has scenes to start from.</source>
        <translation>拖动棋子和旗子，答案随之更新。“示例”菜单里有可以上手的场景。</translation>
    </message>
    <message>
        <source>Make a piece on the pad, or type it under Moves</source>
        <translation>在走法盘上点出棋子，或在“走法”里输入</translation>
    </message>
    <message>
        <source>Paste what you have</source>
        <translation>粘贴你手头的内容</translation>
    </message>
    <message>
        <source>A chess position as FEN, a piece&apos;s notation, a tour as rows of numbers, or a POJ 3985 input. Judge &gt; Test My Program finds a small input on which your own solution is wrong.</source>
        <translation>FEN 局面、棋子的记法、写成几行数字的巡游，或 POJ 3985 的输入。“评测 &gt; 测试我的程序”会找出让你的解法出错的小输入。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>A leap passes over anything.</source>
        <translation>跳跃可以越过任何东西。</translation>
    </message>
    <message>
        <source>A lame leap needs its legs open.</source>
        <translation>会蹩腿的跳跃要求腿位是空的。</translation>
    </message>
    <message>
        <source>A ride goes on until it is blocked.</source>
        <translation>连走一直走到被挡住为止。</translation>
    </message>
    <message>
        <source>A hop passes one blocked square.</source>
        <translation>隔子跳越过一个障碍。</translation>
    </message>
    <message>
        <source>A bent move turns at a corner.</source>
        <translation>折线走法在拐角转向。</translation>
    </message>
    <message>
        <source>A ring only moves, and a cross only captures.</source>
        <translation>圆圈只走不吃，叉号只吃不走。</translation>
    </message>
</context>
<context>
    <name>linkleap::KnightMode</name>
    <message>
        <source>Step &amp;Back</source>
        <translation>后退一步(&amp;B)</translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation>前进一步(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>撤销%1(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>重做%1(&amp;R)</translation>
    </message>
    <message>
        <source>Put the &amp;Start at the Cursor</source>
        <translation>将起点设在光标处(&amp;S)</translation>
    </message>
    <message>
        <source>Put the &amp;Target at the Cursor</source>
        <translation>将终点设在光标处(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Block or Clear at the Cursor</source>
        <translation>在光标处设置或清除障碍(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Clear All Blocked Squares</source>
        <translation>清除所有障碍(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;New Puzzle</source>
        <translation>新谜题(&amp;N)</translation>
    </message>
    <message>
        <source>Puzzle by N&amp;umber…</source>
        <translation>按编号选题(&amp;U)…</translation>
    </message>
    <message>
        <source>&amp;New Scene</source>
        <translation>新建场景(&amp;N)</translation>
    </message>
    <message>
        <source>New Scene</source>
        <translation>新建场景</translation>
    </message>
    <message>
        <source>&amp;Save Scene</source>
        <translation>保存场景(&amp;S)</translation>
    </message>
    <message>
        <source>Save Scene &amp;As…</source>
        <translation>场景另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Heat Map</source>
        <translation>热力图(&amp;H)</translation>
    </message>
    <message>
        <source>Fit &amp;to Route</source>
        <translation>适应路线(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>E&amp;xplore</source>
        <translation>探索(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Puzzle</source>
        <translation>谜题(&amp;P)</translation>
    </message>
    <message>
        <source>Open Scene</source>
        <translation>打开场景</translation>
    </message>
    <message>
        <source>New Puzzle</source>
        <translation>新谜题</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>跳马</translation>
    </message>
    <message>
        <source>&amp;Export Figure…</source>
        <translation>导出插图(&amp;E)…</translation>
    </message>
    <message>
        <source>C&amp;opy Scene</source>
        <translation>复制场景(&amp;O)</translation>
    </message>
    <message>
        <source>P&amp;iece</source>
        <translation>棋子(&amp;I)</translation>
    </message>
    <message>
        <source>Change Piece</source>
        <translation>更换棋子</translation>
    </message>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>播放或暂停(&amp;P)</translation>
    </message>
    <message>
        <source>Hi&amp;nt</source>
        <translation>提示(&amp;N)</translation>
    </message>
    <message>
        <source>Open Tour</source>
        <translation>打开巡游</translation>
    </message>
    <message>
        <source>POJ 3985 input</source>
        <translation>POJ 3985 输入</translation>
    </message>
    <message>
        <source>POJ 3985 input: %1</source>
        <translation>POJ 3985 输入：%1</translation>
    </message>
    <message>
        <source>The smallest input found that your program fails on</source>
        <translation>找到的让你的程序出错的最小输入</translation>
    </message>
    <message>
        <source>Open Example</source>
        <translation>打开示例</translation>
    </message>
    <message>
        <source>Leave Puzzle</source>
        <translation>离开谜题</translation>
    </message>
    <message>
        <source>Bloc&amp;k</source>
        <translation>障碍(&amp;K)</translation>
    </message>
    <message>
        <source>Paint and clear blocked squares</source>
        <translation>绘制或清除障碍</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Back to My Scene</source>
        <translation>回到我的场景(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Export Move Diagram…</source>
        <translation>导出走法图(&amp;E)…</translation>
    </message>
    <message>
        <source>Exa&amp;mples</source>
        <translation>示例(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Judge</source>
        <translation>评测(&amp;J)</translation>
    </message>
    <message>
        <source>Paste Scene</source>
        <translation>粘贴场景</translation>
    </message>
    <message>
        <source>Open Position</source>
        <translation>打开局面</translation>
    </message>
</context>
<context>
    <name>linkleap::LayoutChoice</name>
    <message>
        <source>Pairs a board</source>
        <translation>每盘对数</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高</translation>
    </message>
    <message>
        <source>Boards that just fit</source>
        <translation>刚好放得下的棋盘</translation>
    </message>
    <message>
        <source>The present design&apos;s</source>
        <translation>当前设计的形状</translation>
    </message>
    <message>
        <source>A rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>A name, a heart or another…</source>
        <translation>名字、心形或其他…</translation>
    </message>
    <message>
        <source> pairs a board</source>
        <translation> 对一盘</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 或 %2</translation>
    </message>
    <message>
        <source>%1 pairs make a lesson of %2 boards, with %3 on each.</source>
        <translation>%1 对词组成一套 %2 盘的课程，每盘 %3 对。</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) on a board of %1 × %2.</source>
        <translation>
            <numerusform>%n 对，棋盘为 %1 × %2。</numerusform>
        </translation>
    </message>
    <message>
        <source>It has room for %1, picked afresh at each deal. To cover them all, choose boards that just fit.</source>
        <translation>只放得下 %1 对，每次发牌时重新挑选。要全部用上，请选“刚好放得下的棋盘”。</translation>
    </message>
    <message>
        <source>It has room for %1, so the list repeats.</source>
        <translation>可容纳 %1 对，因此词表会重复。</translation>
    </message>
    <message>
        <source>A key that is not on the list takes the place of a pair: %1.</source>
        <translation>不在词表中的钥匙会占去一对的位置：%1。</translation>
    </message>
</context>
<context>
    <name>linkleap::LevelCard</name>
    <message>
        <source>Level %1, %2, locked</source>
        <translation>第 %1 关，%2，未解锁</translation>
    </message>
    <message>
        <source>Level %1, %2, %3 of 3 stars</source>
        <translation>第 %1 关，%2，已获 %3 星，共 3 星</translation>
    </message>
    <message>
        <source>Level %1, %2, not yet won</source>
        <translation>第 %1 关，%2，尚未通关</translation>
    </message>
    <message>
        <source>Win more of the earlier levels to open this one. You may skip two.</source>
        <translation>多通过几个前面的关卡即可解锁。最多可以跳过两关。</translation>
    </message>
    <message>
        <source>Win more of the levels before it, or skip to the first level of any chapter.</source>
        <translation>请多通过几个前面的关卡，或直接跳到任意一章的第一关。</translation>
    </message>
</context>
<context>
    <name>linkleap::LevelList</name>
    <message>
        <source>Levels, in order of play</source>
        <translation>关卡，按游玩顺序排列</translation>
    </message>
    <message>
        <source>Drag a level to move it.</source>
        <translation>拖动关卡可调整顺序。</translation>
    </message>
</context>
<context>
    <name>linkleap::LevelMap</name>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Levels won</source>
        <translation>已通过的关卡</translation>
    </message>
    <message>
        <source>%1 of %2 levels won</source>
        <translation>已通过 %1 / %2 关</translation>
    </message>
    <message>
        <source>%1 of %2 stars</source>
        <translation>%1 / %2 颗星</translation>
    </message>
    <message>
        <source>Chapter %1</source>
        <translation>第 %1 章</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>通关</translation>
    </message>
    <message>
        <source>Won without help</source>
        <translation>未用辅助通关</translation>
    </message>
    <message>
        <source>Won quickly, without help</source>
        <translation>未用辅助，快速通关</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>作者：%1</translation>
    </message>
    <message>
        <source>Two misses at most</source>
        <translation>最多错两次</translation>
    </message>
    <message>
        <source>No miss</source>
        <translation>一次未错</translation>
    </message>
    <message>
        <source>Level %1 is locked.</source>
        <translation>第 %1 关尚未解锁。</translation>
    </message>
</context>
<context>
    <name>linkleap::LevelModel</name>
    <message>
        <source>No tiles yet</source>
        <translation>还没有牌</translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>Same as level %1</source>
        <translation>与第 %1 关相同</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>无法判定</translation>
    </message>
    <message>
        <source>Winnable · %1</source>
        <translation>有解 · %1</translation>
    </message>
    <message>
        <source>Winnable</source>
        <translation>有解</translation>
    </message>
    <message>
        <source>Level %1: %2</source>
        <translation>第 %1 关：%2</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>第 %1 关</translation>
    </message>
</context>
<context>
    <name>linkleap::LevelPresenter</name>
    <message>
        <source>&amp;Campaign…</source>
        <translation>闯关(&amp;C)…</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>已全部通关</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>第 %1 关</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>闯关</translation>
    </message>
    <message>
        <source>Begin with the tutorial</source>
        <translation>从新手教学开始</translation>
    </message>
    <message>
        <source>Play it again</source>
        <translation>再玩一次</translation>
    </message>
    <message>
        <source>For three stars, win without help within %1.</source>
        <translation>不用辅助，在 %1 内通关可得三星。</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>下一关</translation>
    </message>
    <message>
        <source>Level map</source>
        <translation>关卡地图</translation>
    </message>
    <message>
        <source>Campaign complete!</source>
        <translation>恭喜，全部通关！</translation>
    </message>
    <message>
        <source>Pack complete!</source>
        <translation>关卡包全部通关！</translation>
    </message>
    <message>
        <source>Levels won</source>
        <translation>已通过的关卡</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>星星</translation>
    </message>
    <message>
        <source>Every level, and every star!</source>
        <translation>全部关卡，满星通关！</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s) can still be earned.</source>
        <translation>
            <numerusform>还有 %n 颗星等你来拿。</numerusform>
        </translation>
    </message>
    <message>
        <source>Try the arcade</source>
        <translation>试试无尽模式</translation>
    </message>
    <message>
        <source>For three stars, win with no help and no miss.</source>
        <translation>不用辅助且一次不错，可得三颗星。</translation>
    </message>
</context>
<context>
    <name>linkleap::ListChoices</name>
    <message>
        <source>First column</source>
        <translation>第一列</translation>
    </message>
    <message>
        <source>Second column</source>
        <translation>第二列</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>分隔符</translation>
    </message>
    <message>
        <source>The first row is a &amp;header</source>
        <translation>第一行是表头(&amp;H)</translation>
    </message>
    <message>
        <source>Split as found</source>
        <translation>自动分列</translation>
    </message>
    <message>
        <source>Split at tabs</source>
        <translation>按制表符分列</translation>
    </message>
    <message>
        <source>Split at spaces</source>
        <translation>按空格分列</translation>
    </message>
    <message>
        <source>Split at %1</source>
        <translation>按 %1 分列</translation>
    </message>
    <message>
        <source>Column %1: %2</source>
        <translation>第 %1 列：%2</translation>
    </message>
    <message>
        <source>The list has more columns. Choose the two to pair.</source>
        <translation>词表还有其他列，请选择要配对的两列。</translation>
    </message>
</context>
<context>
    <name>linkleap::ListImporter</name>
    <message>
        <source>Choose the Separator</source>
        <translation>选择分隔符</translation>
    </message>
    <message>
        <source>This list can be split in more than one way. Which of these is a pair?</source>
        <translation>这份词表有不止一种分法。下面哪一个是一对？</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 和 %2</translation>
    </message>
</context>
<context>
    <name>linkleap::MainWindow</name>
    <message>
        <source>Play</source>
        <translation>连连看</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>设计</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>跳马</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation>适应窗口(&amp;F)</translation>
    </message>
    <message>
        <source>Full &amp;Screen</source>
        <translation>全屏(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>玩法说明(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Linkleap</source>
        <translation>关于 Linkleap(&amp;A)</translation>
    </message>
    <message>
        <source>About Linkleap</source>
        <translation>关于 Linkleap</translation>
    </message>
    <message>
        <source>Linkleap %1

Play link-up, design boards and explore knight moves, all on one exact solver.</source>
        <translation>Linkleap %1

玩连连看、设计棋盘、探索马的走法，全部基于同一个精确求解器。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>A search failed, so its question is not answered. Your work is unchanged.</source>
        <translation>一次搜索出错，未能得出答案。你的内容没有改变。</translation>
    </message>
    <message>
        <source>Boards, lists, games and scenes</source>
        <translation>棋盘、词表、棋局和场景</translation>
    </message>
</context>
<context>
    <name>linkleap::MeasureActivity</name>
    <message>
        <source>&amp;Measure</source>
        <translation>分析(&amp;M)</translation>
    </message>
    <message>
        <source>Measure the piece on this board, or compare it with another</source>
        <translation>在这个棋盘上分析棋子，或与另一个棋子比较</translation>
    </message>
    <message>
        <source>Click a square to put the piece there. Point at one to read its measures.</source>
        <translation>点击格子可把棋子放到那里；指向格子可查看它的数据。</translation>
    </message>
    <message numerus="yes">
        <source>%n region(s)</source>
        <translation>
            <numerusform>%n 个区域</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Gets there first</source>
        <translation>谁先到</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>都到不了</translation>
    </message>
    <message>
        <source>A tie</source>
        <translation>同时到</translation>
    </message>
    <message>
        <source>Squares one move away</source>
        <translation>一步可到的格数</translation>
    </message>
    <message>
        <source>Moves from the start</source>
        <translation>从起点出发的步数</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>无法到达</translation>
    </message>
    <message>
        <source>Farthest</source>
        <translation>最远格</translation>
    </message>
    <message>
        <source>One move away</source>
        <translation>一步可达</translation>
    </message>
    <message>
        <source>out of reach</source>
        <translation>无法到达</translation>
    </message>
    <message>
        <source>mobility %1  ·  region %2  ·  %3</source>
        <translation>机动性 %1  ·  区域 %2  ·  %3</translation>
    </message>
</context>
<context>
    <name>linkleap::MeasureStrip</name>
    <message>
        <source>Use an 8 × 8 Board</source>
        <translation>改用 8 × 8 棋盘</translation>
    </message>
    <message>
        <source>Piece to compare with</source>
        <translation>用来比较的棋子</translation>
    </message>
    <message>
        <source>Swap the pieces, to edit the other one</source>
        <translation>交换两个棋子，以便编辑另一个</translation>
    </message>
    <message>
        <source>Mobility</source>
        <translation>机动性</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>&lt;p&gt;&lt;b&gt;Mobility&lt;/b&gt;: the mean number of squares one move away.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Regions&lt;/b&gt;: groups of squares that can all reach one another.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Diameter&lt;/b&gt; and &lt;b&gt;mean distance&lt;/b&gt;: the greatest and the mean of the fewest moves, over the pairs of squares that have a route.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Farthest&lt;/b&gt;: a square that takes the most moves from the start.&lt;/p&gt;</source>
        <translation>&lt;p&gt;&lt;b&gt;机动性&lt;/b&gt;：平均每格一步可到的格数。&lt;/p&gt;&lt;p&gt;&lt;b&gt;区域&lt;/b&gt;：彼此都能互相到达的一组格子。&lt;/p&gt;&lt;p&gt;&lt;b&gt;直径&lt;/b&gt;和&lt;b&gt;平均距离&lt;/b&gt;：在有路线相通的两格之间，最少步数的最大值和平均值。&lt;/p&gt;&lt;p&gt;&lt;b&gt;最远格&lt;/b&gt;：从起点出发步数最多的格子。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Choose a board</source>
        <translation>请选择棋盘</translation>
    </message>
    <message>
        <source>A piece is measured on a bounded board of up to %1 × %1 squares.</source>
        <translation>分析棋子需要有界棋盘，最大 %1 × %1 格。</translation>
    </message>
    <message>
        <source>Who is first?</source>
        <translation>谁先到？</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>直径</translation>
    </message>
    <message>
        <source>Mean distance</source>
        <translation>平均距离</translation>
    </message>
    <message>
        <source>Farthest</source>
        <translation>最远格</translation>
    </message>
    <message>
        <source>Each number counts the squares that are one move away.</source>
        <translation>数字表示从该格出发一步可到的格数。</translation>
    </message>
    <message>
        <source>The piece has no move on this board.</source>
        <translation>这个棋子在此棋盘上无处可走。</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>正在分析…</translation>
    </message>
    <message>
        <source>Every square can reach every other.</source>
        <translation>任意两格都能互相到达。</translation>
    </message>
    <message>
        <source>The piece can never come back to a square, so each is a region of its own.</source>
        <translation>棋子离开一格就再也回不去，所以每格自成一个区域。</translation>
    </message>
    <message>
        <source>Within a region, every square can reach every other. The largest has %1.</source>
        <translation>同一区域内的任意两格都能互相到达。最大的区域有 %1。</translation>
    </message>
    <message>
        <source>The piece cannot move from %1.</source>
        <translation>棋子在 %1 无处可走。</translation>
    </message>
    <message>
        <source>The farthest square from %1 is %2, %3 away.</source>
        <translation>离 %1 最远的格子是 %2，要走 %3。</translation>
    </message>
    <message>
        <source>The %2 ringed squares are the farthest from %1, %3 away.</source>
        <translation>圈出的 %2 格离 %1 最远，要走 %3。</translation>
    </message>
    <message>
        <source>%1 From %2 to %3 takes %4.</source>
        <translation>%1从 %2 到 %3 则要走 %4。</translation>
    </message>
    <message>
        <source>From %1, %2 is first on %3 and %4 on %5. 2:3 means two moves against three.</source>
        <translation>从 %1 出发，%2先到 %3，%4先到 %5。2:3 表示前者两步、后者三步。</translation>
    </message>
</context>
<context>
    <name>linkleap::MovePad</name>
    <message>
        <source>Move pad</source>
        <translation>走法盘</translation>
    </message>
    <message>
        <source>%1 is a move</source>
        <translation>%1 是走法之一</translation>
    </message>
    <message>
        <source>%1 is not a move</source>
        <translation>%1 不是走法</translation>
    </message>
    <message>
        <source>Click a square to add or remove that move. For a ride or a hop, click its first step, and for a bent move its corner.</source>
        <translation>点击格子可添加或去掉该走法。连走或跳越请点第一步，折线走法请点拐角。</translation>
    </message>
</context>
<context>
    <name>linkleap::NewDesignDialog</name>
    <message>
        <source>Width</source>
        <translation>宽</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高</translation>
    </message>
    <message>
        <source>New Board</source>
        <translation>新建棋盘</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>菱形</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>爱心</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>圆环</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>十字</translation>
    </message>
    <message>
        <source>Pyramid</source>
        <translation>金字塔</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>蝴蝶</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>沙漏</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>回字</translation>
    </message>
    <message>
        <source>Pillars</source>
        <translation>立柱</translation>
    </message>
    <message>
        <source>Two rooms</source>
        <translation>两间房</translation>
    </message>
    <message>
        <source>Game in play</source>
        <translation>当前游戏</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>初始形状</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>With Words and Pictures…</source>
        <translation>填入词语和图片…</translation>
    </message>
    <message>
        <source>Your text</source>
        <translation>你的文字</translation>
    </message>
    <message>
        <source>Your picture</source>
        <translation>你的图片</translation>
    </message>
    <message>
        <source>Fills the shape from a list of your own. Blank just fits the list.</source>
        <translation>用你自己的词表填充形状。选“空白”则正好容纳词表。</translation>
    </message>
    <message>
        <source>Shape for the List</source>
        <translation>词表的形状</translation>
    </message>
    <message>
        <source>Looking at an unfinished game in Design counts as help.</source>
        <translation>在设计模式中查看未完成的牌局，算用了辅助。</translation>
    </message>
    <message>
        <source>Height of the letters</source>
        <translation>字的高度</translation>
    </message>
</context>
<context>
    <name>linkleap::NewGameDialog</name>
    <message>
        <source>The board has no tiles.</source>
        <translation>棋盘上没有牌。</translation>
    </message>
    <message>
        <source>The number of tiles, %1, is odd, so they cannot all be paired.</source>
        <translation>牌数 %1 是奇数，无法全部配对。</translation>
    </message>
    <message>
        <source>No winnable deal was found for this board under these rules.</source>
        <translation>在这些规则下，没有为这个棋盘找到有解的牌局。</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>新游戏</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始游戏</translation>
    </message>
    <message>
        <source>Measured by how often random play wins the deal.</source>
        <translation>按随机试玩的通关率来衡量。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>The number of different pictures. More make a harder game.</source>
        <translation>不同图案的数量，越多越难。</translation>
    </message>
    <message>
        <source>Deal number</source>
        <translation>牌局编号</translation>
    </message>
    <message>
        <source>The same choices and number always give the same deal.</source>
        <translation>选项和编号相同，牌局就相同。</translation>
    </message>
    <message>
        <source>Another deal</source>
        <translation>换一局</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Dealing…</source>
        <translation>正在发牌…</translation>
    </message>
    <message>
        <source>%1 tiles, proved winnable.</source>
        <translation>共 %1 张牌，保证有解。</translation>
    </message>
    <message>
        <source>%1: random play wins %2% of games.</source>
        <translation>%1：随机试玩的通关率为 %2%。</translation>
    </message>
    <message>
        <source>The nearest difficulty found for this board is %1: random play wins %2% of games.</source>
        <translation>这个棋盘能找到的最接近的难度是“%1”：随机试玩的通关率为 %2%。</translation>
    </message>
    <message>
        <source>The board is too large for its difficulty to be measured.</source>
        <translation>棋盘太大，无法评估难度。</translation>
    </message>
    <message>
        <source>Flowers match, and so do seasons</source>
        <translation>花牌互配，季节牌互配</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>不计时</translation>
    </message>
    <message>
        <source>The clock counts up</source>
        <translation>记录用时</translation>
    </message>
    <message>
        <source>Score before time runs out</source>
        <translation>倒计时抢分</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>更多选项</translation>
    </message>
    <message>
        <source>As in mahjong, any flower matches any flower, and any season any season. The game is played with mahjong tiles.</source>
        <translation>梅兰竹菊可以互相配对，春夏秋冬也一样。本局使用麻将牌。</translation>
    </message>
    <message>
        <source>Kinds of picture</source>
        <translation>图案种类</translation>
    </message>
    <message numerus="yes">
        <source>%n picture(s)</source>
        <translation>
            <numerusform>%n 种图案</numerusform>
        </translation>
    </message>
    <message>
        <source>This board cannot be cleared under these rules. %1</source>
        <translation>按这些规则，这个棋盘消不完。%1</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>牌面</translation>
    </message>
</context>
<context>
    <name>linkleap::Opener</name>
    <message>
        <source>That cannot be opened.</source>
        <translation>无法打开这些内容。</translation>
    </message>
    <message>
        <source>The file could not be opened.</source>
        <translation>无法打开文件。</translation>
    </message>
    <message>
        <source>Text or picture</source>
        <translation>文本或图片</translation>
    </message>
</context>
<context>
    <name>linkleap::OwnBoardsDialog</name>
    <message>
        <source>My Boards</source>
        <translation>我的棋盘</translation>
    </message>
    <message>
        <source>Boards and packs</source>
        <translation>棋盘和关卡包</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始游戏</translation>
    </message>
    <message>
        <source>Remove Pack</source>
        <translation>移除关卡包</translation>
    </message>
    <message>
        <source>Pack of levels</source>
        <translation>关卡包</translation>
    </message>
    <message>
        <source>Remove this pack from the list? Its stars are kept, but to play it again you will need its file or its share codes.</source>
        <translation>从列表中移除这个关卡包？星星会保留，但再玩时需要它的文件或分享码。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>What you save in Design appears here, and so do the packs that you open.</source>
        <translation>在“设计”里保存的内容和打开过的关卡包都在这里。</translation>
    </message>
</context>
<context>
    <name>linkleap::PackEditing</name>
    <message>
        <source>Make a Pack</source>
        <translation>制作关卡包</translation>
    </message>
    <message>
        <source>A pack holds at most %1 boards.</source>
        <translation>一个关卡包最多有 %1 个棋盘。</translation>
    </message>
    <message>
        <source>Add a Level</source>
        <translation>添加关卡</translation>
    </message>
    <message>
        <source>Add Files</source>
        <translation>添加文件</translation>
    </message>
    <message>
        <source>Some files were left out.</source>
        <translation>有些文件未能加入。</translation>
    </message>
    <message>
        <source>Add Boards</source>
        <translation>加入棋盘</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Add Rising Levels</source>
        <translation>添加难度递增的关卡</translation>
    </message>
    <message>
        <source>New deals of this board&apos;s shape, from Easy to Expert. How many?</source>
        <translation>用这个棋盘的形状重新发牌，从简单到专家。要几关？</translation>
    </message>
    <message>
        <source>Dealing…</source>
        <translation>正在发牌…</translation>
    </message>
    <message numerus="yes">
        <source>Only %n different deal(s) of this shape could be found.</source>
        <translation>
            <numerusform>这个形状只找到 %n 种不同的发牌。</numerusform>
        </translation>
    </message>
    <message>
        <source>Move Level</source>
        <translation>移动关卡</translation>
    </message>
    <message>
        <source>Remove Level</source>
        <translation>移除关卡</translation>
    </message>
    <message>
        <source>Sort by Difficulty</source>
        <translation>按难度排序</translation>
    </message>
    <message>
        <source>Lock Levels</source>
        <translation>锁定关卡</translation>
    </message>
    <message>
        <source>Unlock Levels</source>
        <translation>解锁关卡</translation>
    </message>
    <message>
        <source>Boards and packs (*.linkup *.linkpack *.html *.png)</source>
        <translation>棋盘和关卡包 (*.linkup *.linkpack *.html *.png)</translation>
    </message>
</context>
<context>
    <name>linkleap::PackShelf</name>
    <message>
        <source>The pack could not be opened.</source>
        <translation>无法打开此关卡包。</translation>
    </message>
</context>
<context>
    <name>linkleap::PackStrip</name>
    <message>
        <source>Title of the pack</source>
        <translation>关卡包标题</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>整理</translation>
    </message>
</context>
<context>
    <name>linkleap::PadBrush</name>
    <message>
        <source>a leap</source>
        <translation>跳跃</translation>
    </message>
    <message>
        <source>It passes over anything, as a knight does</source>
        <translation>可越过任何障碍，如国际象棋的马</translation>
    </message>
    <message>
        <source>a lame leap</source>
        <translation>会蹩腿的跳跃</translation>
    </message>
    <message>
        <source>The squares on its way must be open, as for a xiangqi horse</source>
        <translation>途经的格子不能有障碍，如中国象棋的马</translation>
    </message>
    <message>
        <source>a ride</source>
        <translation>连走</translation>
    </message>
    <message>
        <source>It repeats its step until something is in the way, as a rook does</source>
        <translation>沿同一方向一直走到被挡住为止，如车</translation>
    </message>
    <message>
        <source>a ride up to</source>
        <translation>连走，至多</translation>
    </message>
    <message>
        <source>It repeats its step at most so many times</source>
        <translation>沿同一方向最多走这么多次</translation>
    </message>
    <message>
        <source>a cannon&apos;s hop</source>
        <translation>炮式隔子跳</translation>
    </message>
    <message>
        <source>It passes one blocked square, and lands anywhere before the next</source>
        <translation>越过一个障碍，落在下一个障碍之前的任意一格</translation>
    </message>
    <message>
        <source>a grasshopper&apos;s hop</source>
        <translation>蚱蜢式隔子跳</translation>
    </message>
    <message>
        <source>It passes one blocked square, and lands just behind it</source>
        <translation>越过一个障碍，落在紧挨着它的后一格</translation>
    </message>
    <message>
        <source>Most steps of a ride</source>
        <translation>连走的最多次数</translation>
    </message>
    <message>
        <source>on that square only</source>
        <translation>仅限该格</translation>
    </message>
    <message>
        <source>and its mirror image</source>
        <translation>连同左右镜像</translation>
    </message>
    <message>
        <source>and its quarter turns</source>
        <translation>连同四向旋转</translation>
    </message>
    <message>
        <source>in all eight directions</source>
        <translation>全部八个方向</translation>
    </message>
    <message>
        <source>Copies that a click adds</source>
        <translation>点击时一并添加的走法</translation>
    </message>
    <message>
        <source>A click adds</source>
        <translation>点击添加</translation>
    </message>
    <message>
        <source>How a bent move goes on from its corner</source>
        <translation>折线走法从拐角起怎样继续</translation>
    </message>
    <message>
        <source>may stop</source>
        <translation>可停下</translation>
    </message>
    <message>
        <source>It may also end its move at the corner</source>
        <translation>也可以在拐角处停下</translation>
    </message>
    <message>
        <source>a bent move</source>
        <translation>折线走法</translation>
    </message>
    <message>
        <source>Click its corner. If that is open, it goes on outward, as a gryphon does</source>
        <translation>点击它的拐角。拐角为空时，它像狮鹫那样继续向外走</translation>
    </message>
    <message>
        <source>then as a rook</source>
        <translation>然后像车走</translation>
    </message>
    <message>
        <source>then as a bishop</source>
        <translation>然后像象走</translation>
    </message>
    <message>
        <source>then one step straight</source>
        <translation>然后直走一步</translation>
    </message>
    <message>
        <source>then one step diagonally</source>
        <translation>然后斜走一步</translation>
    </message>
</context>
<context>
    <name>linkleap::PaintTool</name>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Drag from one end of the line to the other. The right button erases.</source>
        <translation>从直线的一端拖到另一端。右键可擦除。</translation>
    </message>
    <message>
        <source>Drag from corner to corner. Start with Shift held for only the outline.</source>
        <translation>从一角拖到对角。先按住 Shift 再拖动则只画边框。</translation>
    </message>
    <message>
        <source>Click to fill all the like cells that join up. The right button erases.</source>
        <translation>单击可填充相连的同类格子。右键可擦除。</translation>
    </message>
    <message>
        <source>Drag to paint. The right button erases, and Ctrl+click picks up what is there.</source>
        <translation>拖动即可绘制。右键可擦除，Ctrl+单击可吸取格子内容。</translation>
    </message>
    <message>
        <source>Drag over tiles to ice them, or from an iced one to thaw them. In play, ice breaks when a tile beside it goes.</source>
        <translation>在牌上拖动可以冻住它们，从冻住的牌开始拖则解冻。游戏中，旁边的牌消掉，冰就碎了。</translation>
    </message>
    <message>
        <source>Ice needs tiles that stay put. Set Gravity to None first.</source>
        <translation>冰只能用在不移动的牌上。请先把重力设为“无”。</translation>
    </message>
    <message>
        <source>Drag over tiles to turn them face down, or back. In play they show only while picked.</source>
        <translation>在牌上拖动，把它们翻到背面或翻回来。游戏中，它们只在选中时翻开。</translation>
    </message>
    <message>
        <source>Click the tile that is to be the key.</source>
        <translation>请点击要当作钥匙的牌。</translation>
    </message>
    <message>
        <source>Drag over tiles to lock or unlock them. Locks open when every key has gone. Ctrl+click a tile to make it the next key.</source>
        <translation>在牌上拖动可以上锁或开锁。钥匙全部消掉，锁就开了。按住 Ctrl 点击一张牌，可把它设为下一把钥匙。</translation>
    </message>
</context>
<context>
    <name>linkleap::PhotoImporter</name>
    <message>
        <source>That picture is damaged.</source>
        <translation>这张图片已损坏。</translation>
    </message>
</context>
<context>
    <name>linkleap::PieceCard</name>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Show the editor of the piece and the board</source>
        <translation>显示棋子和棋盘的编辑器</translation>
    </message>
    <message>
        <source>How it moves</source>
        <translation>它的走法</translation>
    </message>
</context>
<context>
    <name>linkleap::PieceChooser</name>
    <message>
        <source>Piece</source>
        <translation>棋子</translation>
    </message>
</context>
<context>
    <name>linkleap::PieceGuide</name>
    <message>
        <source>Show reach</source>
        <translation>显示可达范围</translation>
    </message>
    <message>
        <source>A selected tile shows where it gets in one, two and three moves.</source>
        <translation>选中一张牌后，标出它走一步、两步、三步能到的位置。</translation>
    </message>
    <message>
        <source>Open the piece in Knight mode</source>
        <translation>在跳马模式中打开此棋子</translation>
    </message>
</context>
<context>
    <name>linkleap::PiecePanel</name>
    <message>
        <source>&amp;Forget This Piece…</source>
        <translation>从列表中删除此棋子(&amp;F)…</translation>
    </message>
    <message>
        <source>Remove &amp;All Moves</source>
        <translation>清除所有走法(&amp;A)</translation>
    </message>
    <message>
        <source>Remove All Moves</source>
        <translation>移除所有走法</translation>
    </message>
    <message>
        <source>&amp;Play Link-Up with This Piece</source>
        <translation>用此棋子玩连连看(&amp;P)</translation>
    </message>
    <message>
        <source>Change Piece</source>
        <translation>更换棋子</translation>
    </message>
    <message>
        <source>Piece in Betza notation or as moves</source>
        <translation>以 Betza 记法或走法表示的棋子</translation>
    </message>
    <message>
        <source>WF, nN, camel, 1,2 2,1 …</source>
        <translation>WF、nN、camel、1,2 2,1 …</translation>
    </message>
    <message>
        <source>Range of the pad</source>
        <translation>走法盘范围</translation>
    </message>
    <message>
        <source>How many squares the pad shows to each side</source>
        <translation>走法盘向每一侧显示多少格</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>走法</translation>
    </message>
    <message>
        <source>Change Moves</source>
        <translation>更改走法</translation>
    </message>
    <message>
        <source>Name This Piece</source>
        <translation>为棋子命名</translation>
    </message>
    <message>
        <source>It will be in every list of pieces, under this name:</source>
        <translation>它将以这个名称出现在各个棋子列表中：</translation>
    </message>
    <message>
        <source>Forget This Piece</source>
        <translation>删除棋子</translation>
    </message>
    <message>
        <source>Take “%1” off your list of pieces? Scenes and boards that use it keep it.</source>
        <translation>要从棋子列表中删除“%1”吗？用到它的场景和棋盘不受影响。</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>a piece with no moves cannot link tiles</source>
        <translation>没有走法的棋子不能用来连牌</translation>
    </message>
    <message>
        <source>a piece that hops cannot link tiles, because the tiles that it must hop over go</source>
        <translation>隔子跳的棋子不能用来连牌，因为充当炮架的牌会被消掉</translation>
    </message>
    <message>
        <source>&amp;Name and Keep This Piece…</source>
        <translation>命名并保存此棋子(&amp;N)…</translation>
    </message>
    <message>
        <source>Re&amp;name This Piece…</source>
        <translation>重命名此棋子(&amp;N)…</translation>
    </message>
    <message>
        <source>Type a name, Betza notation such as fhN, nN, R4, mRcpR or [F?R], leaper:3,4, or moves such as 1,2 2,1</source>
        <translation>输入名称、Betza 记法（如 fhN、nN、R4、pR 或 [F?R]）、leaper:3,4，或走法（如 1,2 2,1）</translation>
    </message>
</context>
<context>
    <name>linkleap::PieceStudy</name>
    <message>
        <source>Swap Pieces</source>
        <translation>交换棋子</translation>
    </message>
</context>
<context>
    <name>linkleap::PlayBoard</name>
    <message>
        <source>hidden while paused</source>
        <translation>暂停时已隐藏</translation>
    </message>
    <message>
        <source>Selected %1.</source>
        <translation>已选中 %1。</translation>
    </message>
    <message>
        <source>Pair removed. Tiles left: %1.</source>
        <translation>已消除一对，还剩 %1 张。</translation>
    </message>
    <message>
        <source>Link %1 with %2.</source>
        <translation>把 %1 和 %2 连起来。</translation>
    </message>
    <message>
        <source>%1, %2 away</source>
        <translation>%1，相距 %2</translation>
    </message>
    <message>
        <source>The ice beside it breaks.</source>
        <translation>旁边的冰碎了。</translation>
    </message>
    <message>
        <source>The locks open.</source>
        <translation>锁开了。</translation>
    </message>
</context>
<context>
    <name>linkleap::PlayCommands</name>
    <message>
        <source>The game could not be saved.</source>
        <translation>无法保存游戏。</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>重新开始(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save Game As…</source>
        <translation>游戏另存为(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Copy Share Code</source>
        <translation>复制分享码(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>主页(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>新游戏(&amp;N)…</translation>
    </message>
    <message>
        <source>Deal &amp;Again</source>
        <translation>重新发牌(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;My Boards…</source>
        <translation>我的棋盘(&amp;M)…</translation>
    </message>
    <message>
        <source>Back to Pre&amp;vious Game</source>
        <translation>返回上一局(&amp;V)</translation>
    </message>
    <message>
        <source>Rec&amp;ords…</source>
        <translation>战绩(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Shuffle</source>
        <translation>洗牌(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Back to the Last Winnable Position</source>
        <translation>退回最近的有解局面(&amp;B)</translation>
    </message>
    <message>
        <source>Show S&amp;olution</source>
        <translation>演示解法(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Coach: Can It Still Be Won?</source>
        <translation>教练：还有解吗？(&amp;C)</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>教练</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>操作(&amp;M)</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>洗牌</translation>
    </message>
    <message>
        <source>Save Game</source>
        <translation>保存游戏</translation>
    </message>
    <message>
        <source>Saved games (*.linkgame)</source>
        <translation>游戏存档 (*.linkgame)</translation>
    </message>
    <message>
        <source>This board is too large for a share code.</source>
        <translation>棋盘太大，无法生成分享码。</translation>
    </message>
    <message>
        <source>Send the file from File &gt; Save Game As instead.</source>
        <translation>请用“文件 &gt; 游戏另存为”保存后发送文件。</translation>
    </message>
    <message>
        <source>Share code copied. Pasting it into Linkleap starts this deal.</source>
        <translation>分享码已复制，粘贴到 Linkleap 就能玩同一局。</translation>
    </message>
    <message>
        <source>Play a Code &amp;from a Friend…</source>
        <translation>玩朋友的分享码(&amp;F)…</translation>
    </message>
    <message>
        <source>Play a Code</source>
        <translation>输入分享码</translation>
    </message>
    <message>
        <source>Paste the code that a friend sent you, or their whole message.</source>
        <translation>粘贴朋友发来的分享码，整条消息也可以。</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始游戏</translation>
    </message>
    <message>
        <source>There is no code in that text.</source>
        <translation>这段文字里没有分享码。</translation>
    </message>
    <message>
        <source>A code starts with “linkleap”. Copy the whole of it.</source>
        <translation>分享码以“linkleap”开头，请完整复制。</translation>
    </message>
</context>
<context>
    <name>linkleap::PlayerPlate</name>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n 分</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>linkleap::Presenter</name>
    <message>
        <source>From a file</source>
        <translation>来自文件</translation>
    </message>
    <message>
        <source>Deal %1</source>
        <translation>牌局 %1</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Clear the board before the bar runs out. Each pair wins time back, and quick pairs build a combo.</source>
        <translation>在时间条走完前消完所有牌。每消一对都能加时间，消得快还有连击。</translation>
    </message>
    <message>
        <source>Time allowed</source>
        <translation>限时</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Shuffles</source>
        <translation>洗牌</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Board cleared!</source>
        <translation>全部消除！</translation>
    </message>
    <message>
        <source>A finished game</source>
        <translation>已结束的对局</translation>
    </message>
    <message>
        <source>This game is from a file, so it is not recorded.</source>
        <translation>这局游戏来自文件，不计入成绩。</translation>
    </message>
    <message>
        <source>No pair and no shuffle left</source>
        <translation>无牌可连，洗牌也用完了</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>时间到</translation>
    </message>
    <message>
        <source>Deal again</source>
        <translation>重新发牌</translation>
    </message>
    <message>
        <source>Retry this deal</source>
        <translation>重试本局</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Tiles left</source>
        <translation>剩余牌数</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>The solution was shown, so this is not recorded.</source>
        <translation>已看过解法，本局不计入成绩。</translation>
    </message>
    <message>
        <source>Won with help, in an earlier try at this deal.</source>
        <translation>这一局之前用过辅助。</translation>
    </message>
    <message>
        <source>Won with help.</source>
        <translation>用了辅助通关。</translation>
    </message>
    <message>
        <source>Won without help.</source>
        <translation>未用辅助通关。</translation>
    </message>
    <message>
        <source>A new best result!</source>
        <translation>新纪录！</translation>
    </message>
    <message>
        <source>Number %1 in your top ten.</source>
        <translation>排在你的第 %1 名。</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>主页</translation>
    </message>
    <message>
        <source>Missed:</source>
        <translation>答错的词：</translation>
    </message>
    <message>
        <source>Practise these</source>
        <translation>练习这些词</translation>
    </message>
    <message>
        <source>Misses</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Challenge a friend</source>
        <translation>挑战朋友</translation>
    </message>
    <message>
        <source>This board is too large for a code.</source>
        <translation>棋盘太大，无法生成分享码。</translation>
    </message>
    <message>
        <source>Send the file from File &gt; Save Game As instead.</source>
        <translation>请用“文件 &gt; 游戏另存为”保存后发送文件。</translation>
    </message>
    <message>
        <source>I cleared this board in %1, with help.</source>
        <translation>我借助辅助清空了这一盘，用时 %1。</translation>
    </message>
    <message>
        <source>I cleared this board in %1.</source>
        <translation>我清空了这一盘，用时 %1。</translation>
    </message>
    <message>
        <source>Can you beat me? Copy this message, and paste it into Linkleap.</source>
        <translation>你能比我快吗？复制这条消息，粘贴到 Linkleap 里。</translation>
    </message>
    <message>
        <source>Challenge copied</source>
        <translation>挑战已复制</translation>
    </message>
    <message>
        <source>Paste it into a chat or a mail. Your friend gets this deal, and races the replay of your game.</source>
        <translation>把它粘贴到聊天或邮件里。朋友会拿到同一局，和你的回放竞速。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Race the replay</source>
        <translation>与回放竞速</translation>
    </message>
</context>
<context>
    <name>linkleap::ProbeTool</name>
    <message>
        <source>Blue is within the limit, and orange is past it. Click a second tile to see the link.</source>
        <translation>蓝色表示在上限之内，橙色表示已超过。再单击一张牌可查看连线。</translation>
    </message>
    <message>
        <source>Click a tile to see how far its link is from each cell.</source>
        <translation>点击一张牌，查看它连到各个格子有多远。</translation>
    </message>
    <message>
        <source>No link joins these tiles as the board stands, however long.</source>
        <translation>在当前棋盘上，这两张牌无论怎样都连不上。</translation>
    </message>
    <message>
        <source>The best link has %1, which the rules allow.</source>
        <translation>最少需要 %1，符合规则。</translation>
    </message>
    <message>
        <source>The best link has %1, but the rules allow %2.</source>
        <translation>最少需要 %1，但规则的上限是 %2。</translation>
    </message>
</context>
<context>
    <name>linkleap::ProgramDialog</name>
    <message>
        <source>POJ &amp;1101, The Game: the fewest segments between two tiles</source>
        <translation>POJ &amp;1101，The Game：两张牌之间最少的线段数</translation>
    </message>
    <message>
        <source>POJ &amp;3985, Knight&apos;s Problem: the fewest leaps</source>
        <translation>POJ &amp;3985，Knight&apos;s Problem：最少的跳跃次数</translation>
    </message>
    <message>
        <source>&amp;Test</source>
        <translation>测试(&amp;T)</translation>
    </message>
    <message>
        <source>Test My Program</source>
        <translation>测试我的程序</translation>
    </message>
    <message>
        <source>A program, or a command such as python3 ~/mine.py</source>
        <translation>程序，或 python3 ~/mine.py 这样的命令</translation>
    </message>
    <message>
        <source>&amp;Choose…</source>
        <translation>选择(&amp;C)…</translation>
    </message>
    <message>
        <source>It solves</source>
        <translation>它解的题</translation>
    </message>
    <message>
        <source>&amp;Program</source>
        <translation>程序(&amp;P)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Linkleap runs it on inputs that it makes, small ones first, and draws the smallest that it gets wrong. It must read standard input, as on the judge.</source>
        <translation>Linkleap 会生成输入，从小到大运行你的程序，并画出它答错的最小输入。程序须像在评测系统上一样读取标准输入。</translation>
    </message>
    <message>
        <source>Choose Your Program</source>
        <translation>选择你的程序</translation>
    </message>
    <message>
        <source>Testing. It takes a few seconds, and Close stops it.</source>
        <translation>正在测试，需要几秒钟。按“关闭”可停止。</translation>
    </message>
    <message>
        <source>Nothing was tested: %1</source>
        <translation>没有测试：%1</translation>
    </message>
    <message>
        <source>the test failed</source>
        <translation>测试出了故障</translation>
    </message>
    <message>
        <source>Your program was right on all %1 boards, of up to %2 × %2.</source>
        <translation>你的程序在全部 %1 个棋盘上都答对了，最大为 %2 × %2。</translation>
    </message>
    <message>
        <source>Your program was right in all %1 cases, with targets up to %2 squares away.</source>
        <translation>你的程序在全部 %1 组数据上都答对了，终点最远在 %2 格之外。</translation>
    </message>
    <message>
        <source>It is slow, so larger ones were left out.</source>
        <translation>它运行较慢，所以没有测试更大的。</translation>
    </message>
    <message>
        <source>Each test makes new ones.</source>
        <translation>每次测试都会生成新的数据。</translation>
    </message>
</context>
<context>
    <name>linkleap::Pulse</name>
    <message>
        <source>Time is running out.</source>
        <translation>时间快到了。</translation>
    </message>
    <message>
        <source>+%1 s</source>
        <translation>+%1 秒</translation>
    </message>
    <message>
        <source>+1 hint</source>
        <translation>提示 +1</translation>
    </message>
    <message>
        <source>+1 shuffle</source>
        <translation>洗牌 +1</translation>
    </message>
</context>
<context>
    <name>linkleap::PuzzleDealer</name>
    <message>
        <source>Puzzle by Number</source>
        <translation>按编号选题</translation>
    </message>
    <message>
        <source>%1 puzzle number:</source>
        <translation>输入%1谜题的编号（编号相同，题目就相同）：</translation>
    </message>
    <message>
        <source>your piece never gets two moves from its start, so it makes no puzzle</source>
        <translation>你的棋子从起点走不出两步，无法出题</translation>
    </message>
</context>
<context>
    <name>linkleap::PuzzlePanel</name>
    <message>
        <source>Back to My Scene</source>
        <translation>回到我的场景</translation>
    </message>
    <message>
        <source>Piece of the puzzle</source>
        <translation>谜题的棋子</translation>
    </message>
    <message>
        <source>Any piece</source>
        <translation>任意棋子</translation>
    </message>
    <message>
        <source>My piece</source>
        <translation>我的棋子</translation>
    </message>
    <message>
        <source>Puzzle difficulty</source>
        <translation>谜题难度</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>已解出</translation>
    </message>
    <message>
        <source>Puzzles of this difficulty solved at par with no help</source>
        <translation>本难度下不靠辅助、以最少步数解出的题数</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>连胜</translation>
    </message>
    <message>
        <source>Solved in a row. Help ends it, and so does reaching the flag over par.</source>
        <translation>连续解出的题数。用提示、看答案或多走了步数才到终点，连胜即中断。</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>最高连胜</translation>
    </message>
</context>
<context>
    <name>linkleap::PuzzleSheetDialog</name>
    <message>
        <source>The PDF could not be saved.</source>
        <translation>无法保存 PDF。</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>With answer &amp;key</source>
        <translation>附答案(&amp;K)</translation>
    </message>
    <message>
        <source>Print Tour Puzzle</source>
        <translation>打印巡游谜题</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>打印(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>另存为 PDF(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Another Puzzle</source>
        <translation>换一题(&amp;A)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>%1 of %2 numbers are given. There is exactly one solution.</source>
        <translation>%2 个数中给出了 %1 个。答案只有一个。</translation>
    </message>
    <message>
        <source>The search gave up. It found no tour, and did not rule one out.</source>
        <translation>搜索已停止：没有找到巡游，也未能证明不存在。</translation>
    </message>
    <message>
        <source>Tour puzzle</source>
        <translation>巡游谜题</translation>
    </message>
    <message>
        <source>The puzzle could not be printed.</source>
        <translation>无法打印谜题。</translation>
    </message>
    <message>
        <source>The printer did not take the pages.</source>
        <translation>打印机没有接收这些页面。</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>另存为 PDF</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>PDF 文件 (*.pdf)</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
</context>
<context>
    <name>linkleap::RaceDialog</name>
    <message>
        <source>Race</source>
        <translation>竞速</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>As my quick game</source>
        <translation>同“快速开始”</translation>
    </message>
    <message>
        <source>Race the computer on the same deal</source>
        <translation>和电脑比同一副牌</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Or race a ghost</source>
        <translation>或者挑战影子</translation>
    </message>
    <message>
        <source>Easygoing</source>
        <translation>悠闲</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>稳健</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>快手</translation>
    </message>
    <message numerus="yes">
        <source>beaten %n time(s)</source>
        <translation>
            <numerusform>赢过 %n 次</numerusform>
        </translation>
    </message>
    <message>
        <source>My best runs</source>
        <translation>我的最佳对局</translation>
    </message>
    <message>
        <source>Race my best run</source>
        <translation>挑战我的纪录</translation>
    </message>
    <message>
        <source>Win a game to leave a ghost</source>
        <translation>赢一局就会留下影子</translation>
    </message>
    <message>
        <source>A friend&apos;s game…</source>
        <translation>朋友的存档…</translation>
    </message>
    <message>
        <source>A file from File &gt; Save Game As. For a code, choose Play a code on the home page.</source>
        <translation>朋友用“文件”菜单保存的对局文件。如果是分享码，请在主页选择“输入分享码”。</translation>
    </message>
</context>
<context>
    <name>linkleap::RacePresenter</name>
    <message>
        <source>Race a Saved Game</source>
        <translation>与存档竞速</translation>
    </message>
    <message>
        <source>Saved games (*.linkgame)</source>
        <translation>游戏存档 (*.linkgame)</translation>
    </message>
    <message>
        <source>That game cannot be raced.</source>
        <translation>无法与这一局竞速。</translation>
    </message>
    <message>
        <source>No move has been made in it.</source>
        <translation>这一局还一步都没走。</translation>
    </message>
    <message>
        <source>Its moves are no longer kept.</source>
        <translation>这一局的走法已不再保存。</translation>
    </message>
    <message>
        <source>S&amp;tart a Race…</source>
        <translation>竞速(&amp;T)…</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>竞速</translation>
    </message>
    <message>
        <source>Won %1 of %2</source>
        <translation>%2 局 %1 胜</translation>
    </message>
    <message>
        <source>Beat a rival or a ghost</source>
        <translation>和电脑或影子比手速</translation>
    </message>
    <message>
        <source>Race again</source>
        <translation>再比一局</translation>
    </message>
    <message>
        <source>You both get the same deal. The first to clear it wins.</source>
        <translation>双方牌局相同，先消完的赢。</translation>
    </message>
    <message>
        <source>Time to beat</source>
        <translation>要超越的用时</translation>
    </message>
    <message>
        <source>The rival finished first</source>
        <translation>对手先消完了</translation>
    </message>
    <message>
        <source>Finish anyway</source>
        <translation>继续消完</translation>
    </message>
    <message>
        <source>You won the race!</source>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>The rival won this one</source>
        <translation>这局对手赢了</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Another rival</source>
        <translation>换个对手</translation>
    </message>
</context>
<context>
    <name>linkleap::RecentFiles</name>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation>没有最近打开的文件</translation>
    </message>
</context>
<context>
    <name>linkleap::RecordsDialog</name>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>关卡包</translation>
    </message>
    <message numerus="yes">
        <source>%n board(s) cleared</source>
        <translation>
            <numerusform>通过 %n 关</numerusform>
        </translation>
    </message>
    <message>
        <source>Board of %1</source>
        <translation>%1 的牌局</translation>
    </message>
    <message>
        <source>Attempt %1</source>
        <translation>第 %1 次挑战</translation>
    </message>
    <message>
        <source>With &amp;help</source>
        <translation>用了辅助(&amp;H)</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>战绩</translation>
    </message>
    <message>
        <source>Kind of game</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>Games won with a hint, a shuffle or the coach have a top ten of their own.</source>
        <translation>用过提示、洗牌或教练的对局另有一份前十名。</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>前十名</translation>
    </message>
    <message>
        <source>Play the chosen result&apos;s deal again, beside your best run on it.</source>
        <translation>重玩所选成绩的牌局，与你在这局上的最好表现同场比赛。</translation>
    </message>
    <message>
        <source>Play a game, and its top ten and your times appear here.</source>
        <translation>玩上一局，这里就会显示前十名和你的用时。</translation>
    </message>
    <message>
        <source>Daily board, %1</source>
        <translation>每日一局，%1</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>无尽模式</translation>
    </message>
    <message numerus="yes">
        <source>%n picture(s)</source>
        <translation>
            <numerusform>%n 种图案</numerusform>
        </translation>
    </message>
    <message>
        <source>Own layout</source>
        <translation>自定义布局</translation>
    </message>
    <message>
        <source>From Linkleap 1.0</source>
        <translation>来自 Linkleap 1.0</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s)</source>
        <translation>
            <numerusform>已玩 %n 轮</numerusform>
        </translation>
    </message>
    <message>
        <source>Played %L1, won %L2</source>
        <translation>已玩 %L1 局，胜 %L2 局</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>名次</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>&amp;Race the Replay</source>
        <translation>与回放竞速(&amp;R)</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>总览</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>%1 played</source>
        <translation>玩过 %1 关</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Partner tiles</source>
        <translation>异图配对</translation>
    </message>
</context>
<context>
    <name>linkleap::RecordsOverview</name>
    <message>
        <source>Latest results</source>
        <translation>最近成绩</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>获胜局数</translation>
    </message>
    <message>
        <source>Campaign stars</source>
        <translation>闯关星数</translation>
    </message>
    <message>
        <source>Races won</source>
        <translation>竞速获胜</translation>
    </message>
    <message>
        <source>Daily boards won</source>
        <translation>每日挑战完成数</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>最长连续天数</translation>
    </message>
    <message>
        <source>Best arcade score</source>
        <translation>无尽模式最高分</translation>
    </message>
</context>
<context>
    <name>linkleap::ResultsButton</name>
    <message>
        <source>Results</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>The results could not be saved.</source>
        <translation>无法保存成绩。</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>Results copied</source>
        <translation>成绩已复制</translation>
    </message>
    <message>
        <source>&amp;Save as CSV…</source>
        <translation>另存为 CSV(&amp;S)…</translation>
    </message>
    <message>
        <source>Save Results</source>
        <translation>保存成绩</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV 文件 (*.csv)</translation>
    </message>
    <message>
        <source>%1 results</source>
        <translation>%1 成绩</translation>
    </message>
    <message>
        <source>Results saved</source>
        <translation>成绩已保存</translation>
    </message>
</context>
<context>
    <name>linkleap::RivalPanel</name>
    <message>
        <source>Rival</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>你赢了</translation>
    </message>
    <message>
        <source>The rival won</source>
        <translation>对手赢了</translation>
    </message>
    <message>
        <source>Neck and neck</source>
        <translation>不相上下</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) ahead</source>
        <translation>
            <numerusform>领先 %n 对</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) behind</source>
        <translation>
            <numerusform>落后 %n 对</numerusform>
        </translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>剩 %1 张</translation>
    </message>
</context>
<context>
    <name>linkleap::RouteActivity</name>
    <message>
        <source>&amp;Route</source>
        <translation>路线(&amp;R)</translation>
    </message>
    <message>
        <source>Drag the piece and the flag, and see the shortest route</source>
        <translation>拖动棋子和旗子，查看最短路线</translation>
    </message>
    <message>
        <source>Drag the piece or the flag. Drag the board to pan, and scroll to zoom.</source>
        <translation>棋子和旗子都可以拖动。拖动棋盘可平移视图，滚动滚轮可缩放。</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>最近可达</translation>
    </message>
    <message>
        <source>on %1 of the %2 routes</source>
        <translation>%2 条路线中有 %1 条经过</translation>
    </message>
    <message>
        <source>on %1% of the routes</source>
        <translation>%1% 的路线经过</translation>
    </message>
    <message>
        <source>Thicker: more routes</source>
        <translation>线越粗，路线越多</translation>
    </message>
    <message>
        <source>Routes that land here</source>
        <translation>落在此格的路线数</translation>
    </message>
</context>
<context>
    <name>linkleap::RoutePicker</name>
    <message>
        <source>Previous Shortest Route</source>
        <translation>上一条最短路线</translation>
    </message>
    <message>
        <source>Next Shortest Route</source>
        <translation>下一条最短路线</translation>
    </message>
    <message>
        <source>All Shortest Routes</source>
        <translation>全部最短路线</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>These routes spread too far to be listed</source>
        <translation>这些路线分布太广，无法一一列出</translation>
    </message>
</context>
<context>
    <name>linkleap::RouteStrip</name>
    <message>
        <source>Moves made along the route</source>
        <translation>沿路线已走的步数</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>无法判定</translation>
    </message>
    <message>
        <source>The search among the blocked squares reached its size limit. Clear some, or bring them and the ends closer together.</source>
        <translation>在障碍间的搜索已达到规模上限。请清除一些障碍，或让障碍与起点、终点靠得更近。</translation>
    </message>
    <message>
        <source>Move the target to %1</source>
        <translation>将终点移到 %1</translation>
    </message>
    <message>
        <source>Move to the nearest square</source>
        <translation>移到最近的可达格</translation>
    </message>
    <message>
        <source>%1 is the nearest square in view that the piece can reach</source>
        <translation>%1 是视野内棋子能到达的最近格子</translation>
    </message>
    <message>
        <source>No route</source>
        <translation>无路可达</translation>
    </message>
    <message>
        <source>The piece is on the target. Drag the flag away.</source>
        <translation>棋子已在终点。请把旗子拖到别处。</translation>
    </message>
    <message>
        <source>Move %1: (%2), from %3 to %4</source>
        <translation>第 %1 步：(%2)，从 %3 到 %4</translation>
    </message>
    <message>
        <source>In all: %1</source>
        <translation>合计：%1</translation>
    </message>
    <message>
        <source>Only the most used moves in view are drawn. Zoom in for the rest.</source>
        <translation>只画出了视野内最常用的几步，放大可看到其余的。</translation>
    </message>
    <message>
        <source>Thicker moves are on more routes. Discs count the routes.</source>
        <translation>线越粗，经过的路线越多；圆内是路线数。</translation>
    </message>
    <message>
        <source>more than 9 × 10¹⁸</source>
        <translation>超过 9 × 10¹⁸</translation>
    </message>
    <message>
        <source>all %1 shortest routes</source>
        <translation>全部 %1 条最短路线</translation>
    </message>
    <message>
        <source>all the shortest routes: %1</source>
        <translation>全部最短路线：%1 条</translation>
    </message>
    <message>
        <source>shortest route %1 of %2</source>
        <translation>第 %1 条最短路线，共 %2 条</translation>
    </message>
</context>
<context>
    <name>linkleap::RulesEditor</name>
    <message>
        <source>Any</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>开放</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>封闭</translation>
    </message>
    <message>
        <source>With an open border, links may run around the outside of the board.</source>
        <translation>边界开放时，连线可以从棋盘外面绕行。</translation>
    </message>
    <message>
        <source>Border</source>
        <translation>边界</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>专家</translation>
    </message>
    <message>
        <source>Closed border</source>
        <translation>边界封闭</translation>
    </message>
    <message>
        <source>The most that a link may have. Go below the least for any number.</source>
        <translation>一次连接的上限。调到最小值以下即为不限。</translation>
    </message>
    <message>
        <source>How tiles move into the gaps that a pair leaves.</source>
        <translation>消除一对后，其余的牌怎样补位。</translation>
    </message>
    <message>
        <source>Tiles fall</source>
        <translation>向下落</translation>
    </message>
    <message>
        <source>Tiles rise</source>
        <translation>向上浮</translation>
    </message>
    <message>
        <source>Tiles slide left</source>
        <translation>向左靠</translation>
    </message>
    <message>
        <source>Tiles slide right</source>
        <translation>向右靠</translation>
    </message>
    <message>
        <source>Sides close in</source>
        <translation>左右向中间靠拢</translation>
    </message>
    <message>
        <source>Sides pull apart</source>
        <translation>左右分离</translation>
    </message>
    <message>
        <source>Top and bottom close in</source>
        <translation>上下向中间靠拢</translation>
    </message>
    <message>
        <source>Top and bottom pull apart</source>
        <translation>上下分离</translation>
    </message>
    <message>
        <source>Left falls, right rises</source>
        <translation>左半下落，右半上浮</translation>
    </message>
    <message>
        <source>Linked by: %1</source>
        <translation>连线规则：%1</translation>
    </message>
    <message>
        <source>Top goes left, bottom goes right</source>
        <translation>上半向左，下半向右</translation>
    </message>
    <message>
        <source>Classic lines</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>With a chess piece, twins go when it can get from one to the other.</source>
        <translation>选用棋子时，它能从一张牌走到另一张，这对牌就能消除。</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>连线规则</translation>
    </message>
    <message>
        <source>Ice needs tiles that stay put.</source>
        <translation>有冰块时，牌不能移动。</translation>
    </message>
</context>
<context>
    <name>linkleap::SceneDocument</name>
    <message>
        <source>Move Start</source>
        <translation>移动起点</translation>
    </message>
    <message>
        <source>Move Target</source>
        <translation>移动终点</translation>
    </message>
    <message>
        <source>Block Squares</source>
        <translation>设置障碍</translation>
    </message>
    <message>
        <source>Clear Squares</source>
        <translation>清除障碍</translation>
    </message>
    <message>
        <source>Change Board</source>
        <translation>更改棋盘</translation>
    </message>
</context>
<context>
    <name>linkleap::SceneFiles</name>
    <message>
        <source>scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>The file could not be saved. Your scene is still here.</source>
        <translation>无法保存文件。你的场景没有丢失。</translation>
    </message>
    <message>
        <source>Save Scene</source>
        <translation>保存场景</translation>
    </message>
    <message>
        <source>Knight scenes</source>
        <translation>跳马场景</translation>
    </message>
    <message>
        <source>SVG drawings</source>
        <translation>SVG 矢量图</translation>
    </message>
    <message>
        <source>PNG pictures</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>PDF documents</source>
        <translation>PDF 文档</translation>
    </message>
    <message>
        <source>Export Figure</source>
        <translation>导出插图</translation>
    </message>
</context>
<context>
    <name>linkleap::ScenePanel</name>
    <message>
        <source>Bounded</source>
        <translation>有界</translation>
    </message>
    <message>
        <source>Move Start</source>
        <translation>移动起点</translation>
    </message>
    <message>
        <source>Move Target</source>
        <translation>移动终点</translation>
    </message>
    <message>
        <source>Resize Board</source>
        <translation>调整棋盘尺寸</translation>
    </message>
    <message>
        <source>Board size</source>
        <translation>棋盘尺寸</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>无限</translation>
    </message>
    <message>
        <source>A size such as 8x8, up to 2000x2000. Leave it empty for an endless board.</source>
        <translation>形如 8x8 的尺寸，最大 2000x2000。留空表示无限棋盘。</translation>
    </message>
    <message>
        <source>Change Board</source>
        <translation>更改棋盘</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Chess axes</source>
        <translation>国际象棋坐标</translation>
    </message>
    <message>
        <source>x,y, each as far as 10¹⁵; write 1e12 for 10¹². On a bounded board, also e2.</source>
        <translation>x,y，各自最大到 10¹⁵；10¹² 可写作 1e12。有界棋盘上也可写 e2。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Edges of the board</source>
        <translation>棋盘的边界</translation>
    </message>
    <message>
        <source>A cylinder joins two opposite edges, and a torus joins all four</source>
        <translation>圆柱棋盘有一对边相连，环面棋盘两对边都相连</translation>
    </message>
    <message>
        <source>Cylinder ↔</source>
        <translation>圆柱 ↔</translation>
    </message>
    <message>
        <source>Cylinder ↕</source>
        <translation>圆柱 ↕</translation>
    </message>
    <message>
        <source>Torus</source>
        <translation>环面</translation>
    </message>
    <message>
        <source>Name the squares of a bounded board as in chess, with a1 for 1,1</source>
        <translation>按国际象棋的方式称呼有界棋盘的格子，1,1 即 a1</translation>
    </message>
    <message>
        <source>Change Axes</source>
        <translation>更改坐标</translation>
    </message>
    <message>
        <source>Click or drag to block squares, or to clear them. Drag with the right button to pan.</source>
        <translation>单击或拖动可设置或清除障碍。按住右键拖动可平移。</translation>
    </message>
    <message>
        <source>Drag the piece onto a man to take his place, or the flag onto one to go for him.</source>
        <translation>把棋子拖到某个子上即可取代它，把旗子拖到某个子上即以它为目标。</translation>
    </message>
</context>
<context>
    <name>linkleap::ScenePaster</name>
    <message>
        <source>the clipboard holds no text</source>
        <translation>剪贴板里没有文字</translation>
    </message>
    <message>
        <source>Change Piece</source>
        <translation>更换棋子</translation>
    </message>
    <message>
        <source>clipboard</source>
        <translation>剪贴板</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>%1 is not a scene, a piece, a FEN, a tour or a judge&apos;s input.

Design can try it as a board of tiles or a word list.</source>
        <translation>%1 不是场景、棋子、FEN、巡游或评测输入。

“设计”可以试着把它当作牌面或词表打开。</translation>
    </message>
    <message>
        <source>Open in Design</source>
        <translation>在“设计”中打开</translation>
    </message>
</context>
<context>
    <name>linkleap::SearchActivity</name>
    <message>
        <source>&amp;Search</source>
        <translation>搜索(&amp;S)</translation>
    </message>
    <message>
        <source>Watch the search spread, with and without pruning</source>
        <translation>观看搜索如何展开，对比剪枝的效果</translation>
    </message>
    <message>
        <source>Each button counts the squares that its search visits. The piece and the flag can still be dragged.</source>
        <translation>按钮上的数字是该搜索访问的格数。棋子和旗子仍可拖动。</translation>
    </message>
    <message>
        <source>Layer of the search</source>
        <translation>搜索层数</translation>
    </message>
    <message>
        <source>Not visited</source>
        <translation>未访问</translation>
    </message>
    <message>
        <source>The true route leaves the corridor</source>
        <translation>正确路线在此离开走廊</translation>
    </message>
</context>
<context>
    <name>linkleap::SearchComparison</name>
    <message>
        <source>Rounds of the searches</source>
        <translation>搜索的轮次</translation>
    </message>
    <message>
        <source>Search by steps</source>
        <translation>按步搜索</translation>
    </message>
    <message>
        <source>Each round goes one cell farther. A cell keeps the count of the first line to touch it.</source>
        <translation>每轮多走一格。格子记下最先到达的那条线的线段数。</translation>
    </message>
    <message>
        <source>Search by segments</source>
        <translation>按线段搜索</translation>
    </message>
    <message>
        <source>Each round adds a whole segment, so every cell gets its fewest.</source>
        <translation>每轮增加一整条线段，所以每格得到的都是最少线段数。</translation>
    </message>
    <message>
        <source>Play the searches</source>
        <translation>演示两种搜索</translation>
    </message>
    <message>
        <source>Both searches give the same answer for this pair.</source>
        <translation>对这一对，两种搜索的答案相同。</translation>
    </message>
    <message>
        <source>The search by steps gives %1, but the answer is %2. A line with more turns got to a cell first, and shut out a better one. Red counts are too high.</source>
        <translation>按步搜索得出 %1，但答案是 %2。拐弯更多的线先到了某一格，把更好的线挡在了外面。红色的数字偏大。</translation>
    </message>
</context>
<context>
    <name>linkleap::SearchStrip</name>
    <message>
        <source>Layer of the search</source>
        <translation>搜索层数</translation>
    </message>
    <message>
        <source>Plain breadth-first search</source>
        <translation>普通的广度优先搜索</translation>
    </message>
    <message>
        <source>Only squares within four longest moves of the line from start to target. On an open board this loses no shortest route.</source>
        <translation>只搜索距起点与终点连线不超过四个最长步长的格子。在空旷棋盘上不会漏掉最短路线。</translation>
    </message>
    <message>
        <source>The well-known solution to POJ 3985: one longest move to each side, and nothing behind the start or past the target.</source>
        <translation>POJ 3985 的常见解法：两侧各留一个最长步长，且不搜索起点之后和终点之外的格子。</translation>
    </message>
    <message>
        <source>No pruning</source>
        <translation>不剪枝</translation>
    </message>
    <message>
        <source>Safe corridor</source>
        <translation>安全走廊</translation>
    </message>
    <message>
        <source>Narrow corridor</source>
        <translation>狭窄走廊</translation>
    </message>
    <message>
        <source>no route</source>
        <translation>无路可达</translation>
    </message>
    <message>
        <source>The narrow corridor gets this wrong: it finds %1, but the answer is %2.</source>
        <translation>狭窄走廊算错了：它的结果是“%1”，正确答案是“%2”。</translation>
    </message>
    <message>
        <source>Even the safe corridor fails among blocked squares and edges: it finds %1, but the answer is %2.</source>
        <translation>有障碍和边缘时，安全走廊也会出错：它的结果是“%1”，正确答案是“%2”。</translation>
    </message>
    <message>
        <source>This search reaches the target in %1.</source>
        <translation>此搜索用 %1到达终点。</translation>
    </message>
    <message>
        <source>This search runs out of squares without reaching the target.</source>
        <translation>此搜索已走遍所有格子，仍未到达终点。</translation>
    </message>
    <message>
        <source>This search is too large to replay, so it stops short of the target.</source>
        <translation>此搜索规模太大，无法完整回放，将在到达终点前停止。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>Layer %1 of %2</source>
        <translation>第 %1 / %2 层</translation>
    </message>
    <message>
        <source>%1 visited</source>
        <translation>已访问 %1</translation>
    </message>
    <message>
        <source>The true route is drawn, with a red ring wherever it leaves the corridor. Dashed moves were cut.</source>
        <translation>图中画出了正确路线，离开走廊之处有红圈。虚线是被剪掉的走法。</translation>
    </message>
</context>
<context>
    <name>linkleap::SelectTool</name>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>翻转</translation>
    </message>
    <message>
        <source>Clear Faces</source>
        <translation>清除图案</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>%1 × %2 selected. Drag it to move it, or with Ctrl to copy it. Flip and rotate act on it.</source>
        <translation>已选中 %1 × %2。拖动可移动，按住 Ctrl 拖动可复制。翻转和旋转只作用于选区。</translation>
    </message>
    <message>
        <source>Drag to select cells.</source>
        <translation>拖动以选择格子。</translation>
    </message>
</context>
<context>
    <name>linkleap::SettingsMenu</name>
    <message>
        <source>&amp;Settings</source>
        <translation>设置(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>配色(&amp;C)</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>&amp;Animation</source>
        <translation>动画(&amp;A)</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>快</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>慢</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>音效(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Pause When the Window Loses Focus</source>
        <translation>窗口失去焦点时暂停(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Tiles and Background…</source>
        <translation>牌面与背景(&amp;T)…</translation>
    </message>
    <message>
        <source>Show Pairs A&amp;vailable</source>
        <translation>显示可消除的对数(&amp;V)</translation>
    </message>
    <message>
        <source>Show the Count on a Lin&amp;k</source>
        <translation>显示连线上的数字(&amp;K)</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>音量</translation>
    </message>
</context>
<context>
    <name>linkleap::ShapePicker</name>
    <message>
        <source>Sizes</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>My boards</source>
        <translation>我的棋盘</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Custom size</source>
        <translation>自定义尺寸</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高</translation>
    </message>
    <message>
        <source>Boards that you save in Design appear here.</source>
        <translation>在“设计”中保存的棋盘会显示在这里。</translation>
    </message>
    <message>
        <source>Last board</source>
        <translation>上次的棋盘</translation>
    </message>
</context>
<context>
    <name>linkleap::ShapeTracer</name>
    <message>
        <source>Choose a Picture…</source>
        <translation>选择图片…</translation>
    </message>
    <message>
        <source>A name or a word</source>
        <translation>名字或词语</translation>
    </message>
    <message>
        <source>Shape from a Picture</source>
        <translation>从图片生成形状</translation>
    </message>
    <message>
        <source>Nothing in the picture stands out from its ground.</source>
        <translation>图片中没有能与背景区分的图形。</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) in %1 × %2</source>
        <translation>
            <numerusform>%n 张牌，%1 × %2</numerusform>
        </translation>
    </message>
    <message>
        <source>At this size it has no pair of tiles, or is more than %1 cells across.</source>
        <translation>在这个大小下，它凑不出一对牌，或边长超过 %1 格。</translation>
    </message>
    <message>
        <source>A figure on a plain or clear ground works best.</source>
        <translation>背景为纯色或透明的图形效果最好。</translation>
    </message>
</context>
<context>
    <name>linkleap::ShareDialog</name>
    <message>
        <source>Share Board</source>
        <translation>分享棋盘</translation>
    </message>
    <message>
        <source>Share Pack</source>
        <translation>分享关卡包</translation>
    </message>
    <message>
        <source>When it is won, it says %1.</source>
        <translation>通关时会显示 %1。</translation>
    </message>
    <message numerus="yes">
        <source>One file carries the pack&apos;s %n level(s), with their tips and messages.</source>
        <translation>
            <numerusform>一个文件就带上了全部 %n 关，以及它们的提示和寄语。</numerusform>
        </translation>
    </message>
    <message>
        <source>Other Ways</source>
        <translation>其他方式</translation>
    </message>
    <message>
        <source>A web page plays in any browser, on a phone too. It needs no network, and no Linkleap.</source>
        <translation>网页在任何浏览器中都能玩，手机也行，不需要网络，也不需要 Linkleap。</translation>
    </message>
    <message>
        <source>The code carries the whole board and its rules. Your friend pastes it into Linkleap.</source>
        <translation>分享码包含完整的棋盘及规则。朋友把它粘贴到 Linkleap 即可。</translation>
    </message>
</context>
<context>
    <name>linkleap::SidePanel</name>
    <message>
        <source>Panels</source>
        <translation>面板</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>配对</translation>
    </message>
    <message>
        <source>Edit List…</source>
        <translation>编辑词表…</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>单词</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
</context>
<context>
    <name>linkleap::SolutionPlayer</name>
    <message>
        <source>Step back</source>
        <translation>后退一步</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>前进一步</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>从这里接着玩</translation>
    </message>
    <message>
        <source>Back to my game</source>
        <translation>返回我的游戏</translation>
    </message>
    <message>
        <source>Solution: move %1 of %2</source>
        <translation>解法：第 %1 / %2 步</translation>
    </message>
</context>
<context>
    <name>linkleap::StatusStrip</name>
    <message>
        <source>Back to previous game</source>
        <translation>返回上一局</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>连击</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Tiles left</source>
        <translation>剩余牌数</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>The coach counts as help</source>
        <translation>开着教练算用了辅助</translation>
    </message>
    <message>
        <source>Helped in an earlier try</source>
        <translation>之前用过提示</translation>
    </message>
    <message>
        <source>Helped: coach</source>
        <translation>用了教练</translation>
    </message>
    <message>
        <source>Helped: hint</source>
        <translation>用了提示</translation>
    </message>
    <message>
        <source>Helped: shuffle</source>
        <translation>用了洗牌</translation>
    </message>
    <message>
        <source>Solution shown</source>
        <translation>看过解法</translation>
    </message>
    <message>
        <source>A win with help earns one star and has its own top ten. The mark stays on this deal for %1 days, however you come back to it.</source>
        <translation>用了辅助通关只得一星，成绩单独排名。%1 天内无论怎样重玩这一局，标记都会保留。</translation>
    </message>
    <message>
        <source>For three stars, win without help within %1.</source>
        <translation>不用辅助，在 %1 内通关可得三星。</translation>
    </message>
    <message>
        <source>%1</source>
        <comment>a number of pairs, for languages that give it a unit</comment>
        <translation>%1 对</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>剩余时间</translation>
    </message>
    <message>
        <source>Helped: seen in Design</source>
        <translation>在设计模式中看过</translation>
    </message>
    <message>
        <source>Misses</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Open pairs</source>
        <translation>可消除</translation>
    </message>
    <message>
        <source>Pairs that can be linked now</source>
        <translation>现在可以连上的牌对</translation>
    </message>
</context>
<context>
    <name>linkleap::Store</name>
    <message>
        <source>Your work cannot be saved automatically. You can go on: the last save is kept, and saving is tried again after every change.</source>
        <translation>无法自动保存。你可以继续：上次的存档仍在，每次改动后都会再次尝试保存。</translation>
    </message>
    <message>
        <source>Your settings cannot be saved. They hold until you quit.</source>
        <translation>设置无法保存，退出前仍然有效。</translation>
    </message>
    <message>
        <source>%1 cannot be written. Its disk may be full or read-only.</source>
        <translation>无法写入 %1。磁盘可能已满或为只读。</translation>
    </message>
    <message>
        <source>Some of your settings could not be read, so they are back at their defaults.</source>
        <translation>部分设置无法读取，已恢复为默认值。</translation>
    </message>
    <message>
        <source>%1 is damaged or cannot be opened.</source>
        <translation>%1 已损坏或无法打开。</translation>
    </message>
    <message>
        <source>Their file was damaged. It has been kept as %1.</source>
        <translation>设置文件已损坏，原文件保留为 %1。</translation>
    </message>
</context>
<context>
    <name>linkleap::SwapTool</name>
    <message>
        <source>Swap</source>
        <translation>交换</translation>
    </message>
    <message>
        <source>Double-click a word to edit it. Drag a tile onto another to swap them.</source>
        <translation>双击单词可编辑。把一张牌拖到另一张上可交换位置。</translation>
    </message>
    <message>
        <source>Drag a tile onto another to swap them.</source>
        <translation>把一张牌拖到另一张上可交换位置。</translation>
    </message>
</context>
<context>
    <name>linkleap::TestPlayPage</name>
    <message>
        <source>Test play</source>
        <translation>试玩</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Back to Design</source>
        <translation>返回设计</translation>
    </message>
    <message>
        <source>The design is as you left it (Esc)</source>
        <translation>设计保持原样 (Esc)</translation>
    </message>
    <message>
        <source>Dealing…</source>
        <translation>正在发牌…</translation>
    </message>
    <message>
        <source>It cannot be dealt</source>
        <translation>无法发牌</translation>
    </message>
    <message>
        <source>Tiles left: %L1</source>
        <translation>剩余 %L1 张</translation>
    </message>
    <message>
        <source>Cleared!</source>
        <translation>全部消除！</translation>
    </message>
    <message>
        <source>Your win proves that the board is winnable.</source>
        <translation>你已通关，证明这个棋盘有解。</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>再玩一次</translation>
    </message>
    <message>
        <source>No pair can be linked</source>
        <translation>无牌可连</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>教练</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>解法</translation>
    </message>
    <message>
        <source>Shows a pair that keeps the win (H)</source>
        <translation>显示一对消除后仍然有解的牌 (H)</translation>
    </message>
    <message>
        <source>Says after each move whether the board can still be won (C)</source>
        <translation>每走一步都告诉你是否仍然有解 (C)</translation>
    </message>
    <message>
        <source>A win after a shuffle does not prove that the board is winnable.</source>
        <translation>洗牌后通关不能证明这个棋盘有解。</translation>
    </message>
</context>
<context>
    <name>linkleap::TimesChart</name>
    <message>
        <source>Latest scores</source>
        <translation>最近得分</translation>
    </message>
    <message>
        <source>Latest times</source>
        <translation>最近用时</translation>
    </message>
    <message>
        <source>○ with help</source>
        <translation>○ 用了辅助</translation>
    </message>
</context>
<context>
    <name>linkleap::TipBar</name>
    <message>
        <source>Start the tutorial</source>
        <translation>新手教学</translation>
    </message>
    <message>
        <source>Close the tip</source>
        <translation>关闭说明</translation>
    </message>
</context>
<context>
    <name>linkleap::ToolPanel</name>
    <message>
        <source>Probe</source>
        <translation>探测</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>对称</translation>
    </message>
    <message>
        <source>Repeats each stroke across the board (M)</source>
        <translation>将每一笔对称地画到棋盘另一侧 (M)</translation>
    </message>
    <message>
        <source>No mirror</source>
        <translation>不对称</translation>
    </message>
    <message>
        <source>Mirror left and right</source>
        <translation>左右对称</translation>
    </message>
    <message>
        <source>Mirror top and bottom</source>
        <translation>上下对称</translation>
    </message>
    <message>
        <source>Mirror four ways</source>
        <translation>四向对称</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>中心对称</translation>
    </message>
    <message>
        <source>Your Own Face…</source>
        <translation>自定义图案…</translation>
    </message>
    <message>
        <source>Paint with a word, a character or an emoji</source>
        <translation>用词语、汉字或表情符号绘制</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Paint with</source>
        <translation>绘制内容</translation>
    </message>
    <message>
        <source>Your Own Face</source>
        <translation>自定义图案</translation>
    </message>
    <message>
        <source>A word, a Chinese character or an emoji:</source>
        <translation>输入一个词语、汉字或表情符号，用它作为图案：</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>交换</translation>
    </message>
</context>
<context>
    <name>linkleap::TopBar</name>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Leave full screen</source>
        <translation>退出全屏</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Show the tools</source>
        <translation>显示工具栏</translation>
    </message>
</context>
<context>
    <name>linkleap::TourActivity</name>
    <message>
        <source>To&amp;ur</source>
        <translation>巡游(&amp;U)</translation>
    </message>
    <message>
        <source>Visit every square once, by hand or by the solver</source>
        <translation>每格恰好走一次：自己走，或交给求解器</translation>
    </message>
    <message>
        <source>Drag the piece to start elsewhere. Right-click a square to block it.</source>
        <translation>拖动棋子可更换起点；右键点击格子可设为障碍。</translation>
    </message>
    <message>
        <source>one jump away, %1 onward</source>
        <translation>一步可达，之后有 %1可选</translation>
    </message>
    <message>
        <source>stop %1 of the tour</source>
        <translation>巡游的第 %1 格</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>走子</translation>
    </message>
    <message>
        <source>Take Back</source>
        <translation>悔棋</translation>
    </message>
    <message>
        <source>%1  ·  row sum %2, column sum %3</source>
        <translation>%1  ·  行和 %2，列和 %3</translation>
    </message>
</context>
<context>
    <name>linkleap::TourPanel</name>
    <message>
        <source>Closed</source>
        <translation>封闭</translation>
    </message>
    <message>
        <source>Change Kind of Tour</source>
        <translation>更改巡游类型</translation>
    </message>
    <message>
        <source>The tour must end one move from its start</source>
        <translation>终点必须能一步回到起点</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copy the whole tour as a matrix of numbers</source>
        <translation>把整条巡游复制为数字矩阵</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Check the matrix of numbers that is on the clipboard</source>
        <translation>检查剪贴板里的数字矩阵</translation>
    </message>
    <message>
        <source>Print a few of a tour&apos;s numbers, for someone to fill in the rest</source>
        <translation>打印巡游中的几个数，让人填出其余的</translation>
    </message>
    <message>
        <source>Symmetric</source>
        <translation>对称</translation>
    </message>
    <message>
        <source>Show a closed tour that a half turn of the board leaves as it is</source>
        <translation>显示一条旋转半周后不变的闭合巡游</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>连线</translation>
    </message>
    <message>
        <source>Draw only the tour&apos;s lines, so that its shape shows</source>
        <translation>只画巡游的连线，以便看清形状</translation>
    </message>
    <message>
        <source>Another Tour</source>
        <translation>另一条巡游</translation>
    </message>
    <message>
        <source>Symmetric Tour</source>
        <translation>对称巡游</translation>
    </message>
    <message>
        <source>Lines Only</source>
        <translation>只画连线</translation>
    </message>
    <message>
        <source>Copy Tour as Matrix</source>
        <translation>把巡游复制为矩阵</translation>
    </message>
    <message>
        <source>Paste and Check a Matrix</source>
        <translation>粘贴并检查矩阵</translation>
    </message>
    <message>
        <source>Print Tour Puzzle…</source>
        <translation>打印巡游谜题…</translation>
    </message>
    <message>
        <source>Counting the tours…</source>
        <translation>正在统计巡游…</translation>
    </message>
    <message>
        <source>Closed tours: %1</source>
        <translation>共 %1 条闭合巡游</translation>
    </message>
    <message>
        <source>The matrix is on the clipboard</source>
        <translation>矩阵已复制到剪贴板</translation>
    </message>
    <message>
        <source>clipboard</source>
        <translation>剪贴板</translation>
    </message>
    <message>
        <source>a tour puzzle has at most %1 squares, and %2 to a side</source>
        <translation>巡游谜题最多 %1 格，每边最多 %2 格</translation>
    </message>
    <message>
        <source>Print Puzzle…</source>
        <translation>打印谜题…</translation>
    </message>
    <message>
        <source>Closed tours that differ only in start or direction count once. A large or wide board takes too long to count.</source>
        <translation>仅起点或方向不同的闭合巡游只算一条。棋盘太大或太宽时，计数耗时过长。</translation>
    </message>
    <message>
        <source>Tours from any start: %1</source>
        <translation>所有起点的巡游数：%1</translation>
    </message>
    <message>
        <source>not counted</source>
        <translation>未计数</translation>
    </message>
</context>
<context>
    <name>linkleap::TourPlayer</name>
    <message>
        <source>Jump</source>
        <translation>走子</translation>
    </message>
</context>
<context>
    <name>linkleap::TourStrip</name>
    <message>
        <source>Take Back</source>
        <translation>悔棋</translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Squares of the tour</source>
        <translation>巡游进度</translation>
    </message>
    <message>
        <source>Use an 8 × 8 Board</source>
        <translation>改用 8 × 8 棋盘</translation>
    </message>
    <message numerus="yes">
        <source>Take Back %n Move(s)</source>
        <translation>
            <numerusform>悔 %n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>Start at %1</source>
        <translation>改从 %1 出发</translation>
    </message>
    <message>
        <source>Go On by Hand</source>
        <translation>自己接着走</translation>
    </message>
    <message>
        <source>Find a Tour</source>
        <translation>找一条巡游</translation>
    </message>
    <message>
        <source>Finish It for Me</source>
        <translation>帮我走完</translation>
    </message>
    <message>
        <source>No board</source>
        <translation>没有棋盘</translation>
    </message>
    <message>
        <source>A tour visits every square, so it needs a bounded board.</source>
        <translation>巡游要走遍每一格，所以需要有界棋盘。</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>无法判定</translation>
    </message>
    <message>
        <source>The search gave up. It found no tour, and did not rule one out.</source>
        <translation>搜索已停止：没有找到巡游，也未能证明不存在。</translation>
    </message>
    <message>
        <source>Tour complete!</source>
        <translation>巡游完成！</translation>
    </message>
    <message>
        <source>undecided whether it can be finished</source>
        <translation>无法判定能否走完</translation>
    </message>
    <message>
        <source>one way to finish</source>
        <translation>只剩一种走法</translation>
    </message>
    <message>
        <source>%1 ways to finish</source>
        <translation>有 %1 种走法能走完</translation>
    </message>
    <message>
        <source>it can be finished</source>
        <translation>还能走完</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>还剩 %1</translation>
    </message>
    <message>
        <source>Jump to %1. The tour can be finished from there.</source>
        <translation>跳到 %1，从那里可以走完。</translation>
    </message>
    <message>
        <source>Click a ring to jump there. Its number counts the moves onward, and the fewest is usually best.</source>
        <translation>点击圆圈即可跳过去。数字是那一格的出路数，通常选最少的最好。</translation>
    </message>
    <message>
        <source>No closed tour</source>
        <translation>没有闭合巡游</translation>
    </message>
    <message>
        <source>No tour</source>
        <translation>没有巡游</translation>
    </message>
    <message>
        <source>from any square</source>
        <translation>从哪一格出发都不行</translation>
    </message>
    <message>
        <source>No tour from here</source>
        <translation>从这里出发没有巡游</translation>
    </message>
    <message>
        <source>Cannot be finished</source>
        <translation>已经走不完了</translation>
    </message>
    <message>
        <source>It does not close</source>
        <translation>没能闭合</translation>
    </message>
    <message>
        <source>Every square was visited once, but the last is not one move from the first.</source>
        <translation>每格都走了一次，但终点无法一步回到起点。</translation>
    </message>
    <message>
        <source>It starts at %1 and ends at %2, one move from there.</source>
        <translation>从 %1 出发，止于 %2，再走一步即回到起点。</translation>
    </message>
    <message>
        <source>It starts at %1 and ends at %2.</source>
        <translation>从 %1 出发，止于 %2。</translation>
    </message>
    <message>
        <source>A closed tour</source>
        <translation>一条闭合巡游</translation>
    </message>
    <message>
        <source>An open tour</source>
        <translation>一条开放巡游</translation>
    </message>
    <message>
        <source>square %1 of %2</source>
        <translation>第 %1 格，共 %2 格</translation>
    </message>
    <message numerus="yes">
        <source>It begins with your %n move(s).</source>
        <translation>
            <numerusform>前 %n 步是你走的。</numerusform>
        </translation>
    </message>
    <message>
        <source>Move Start</source>
        <translation>移动起点</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>换一条</translation>
    </message>
    <message>
        <source>No symmetric tour</source>
        <translation>没有对称巡游</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>闭合</translation>
    </message>
    <message>
        <source>symmetric</source>
        <translation>对称</translation>
    </message>
    <message>
        <source>magic</source>
        <translation>幻方</translation>
    </message>
    <message>
        <source>The matrix counts from 0, and the board from 1.</source>
        <translation>矩阵从 0 数起，棋盘上从 1 数起。</translation>
    </message>
    <message>
        <source>Not a tour</source>
        <translation>不是巡游</translation>
    </message>
    <message>
        <source>it breaks at %1</source>
        <translation>在 %1 处断开</translation>
    </message>
    <message>
        <source>no other was found</source>
        <translation>没有找到别的</translation>
    </message>
</context>
<context>
    <name>linkleap::TroubleBox</name>
    <message>
        <source>Quit Without Saving</source>
        <translation>不保存就退出</translation>
    </message>
    <message>
        <source>Some of your work could not be stored, and is lost if you quit. To keep it, cancel, and then mend the cause or save the work somewhere else.</source>
        <translation>部分内容未能保存，退出后将会丢失。如要保留，请先取消，再排除故障或把内容另存到别处。</translation>
    </message>
    <message>
        <source>Quit Anyway</source>
        <translation>仍然退出</translation>
    </message>
</context>
<context>
    <name>linkleap::TurnsPanel</name>
    <message>
        <source>Pass</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>比分</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) to go</source>
        <translation>
            <numerusform>还可消 %n 对</numerusform>
        </translation>
    </message>
    <message>
        <source>%1&apos;s turn</source>
        <translation>轮到 %1</translation>
    </message>
</context>
<context>
    <name>linkleap::WalkActivity</name>
    <message>
        <source>By H&amp;and</source>
        <translation>手动(&amp;A)</translation>
    </message>
    <message>
        <source>Make the jumps yourself, against par</source>
        <translation>自己动手走，挑战最少步数</translation>
    </message>
    <message>
        <source>one jump away</source>
        <translation>一步可达</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>走子</translation>
    </message>
    <message>
        <source>Par is the fewest moves that reach the flag. Undo takes a jump back.</source>
        <translation>用最少的步数跳到旗子。撤销即可悔棋。</translation>
    </message>
    <message>
        <source>Take Back</source>
        <translation>悔棋</translation>
    </message>
</context>
<context>
    <name>linkleap::WalkStrip</name>
    <message>
        <source>Start Again</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Show Answer</source>
        <translation>显示答案</translation>
    </message>
    <message>
        <source>%1 puzzle %2</source>
        <translation>%1谜题 %2</translation>
    </message>
    <message>
        <source>No route reaches the target, but you may still jump about.</source>
        <translation>没有路线能到达终点，但你仍可以随意走走。</translation>
    </message>
    <message>
        <source>Par is not known yet.</source>
        <translation>最少步数尚未算出。</translation>
    </message>
    <message>
        <source>%1 · par %2</source>
        <translation>%1 · 最少 %2 步</translation>
    </message>
    <message>
        <source>Solved at par!</source>
        <translation>以最少步数完成！</translation>
    </message>
    <message>
        <source>You reached the flag in %1, and no route is shorter.</source>
        <translation>你用 %1到达了终点，没有更短的路线了。</translation>
    </message>
    <message>
        <source>You reached the flag, %1 over par. Can you find a shorter way?</source>
        <translation>你到达了终点，比最少步数多 %1。能找到更短的路线吗？</translation>
    </message>
    <message>
        <source>The piece cannot move from here. Take a move back.</source>
        <translation>棋子在这里无路可走，请悔一步棋。</translation>
    </message>
    <message>
        <source>Par has gone by. Go on to the flag, or take moves back.</source>
        <translation>已无法以最少步数完成。可以继续走向终点，也可以悔棋。</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message numerus="yes">
        <source>Took back %n move(s) that could not make par.</source>
        <translation>
            <numerusform>已悔 %n 步：那样走达不到最少步数。</numerusform>
        </translation>
    </message>
    <message>
        <source>Jump to %1.</source>
        <translation>跳到 %1。</translation>
    </message>
    <message>
        <source>That is a shortest route. You saw the answer, so it does not count as solved.</source>
        <translation>这是一条最短路线。不过你看过答案，所以不算解出。</translation>
    </message>
    <message>
        <source>Par, with a hint</source>
        <translation>借助提示完成</translation>
    </message>
    <message>
        <source>That is a shortest route. Try the next one with no help.</source>
        <translation>这是一条最短路线。下一题试试不用辅助。</translation>
    </message>
    <message>
        <source>A full tour!</source>
        <translation>走遍了全盘！</translation>
    </message>
    <message>
        <source>You visited every square once. Tour, in the tool bar, is made for that.</source>
        <translation>你把每格恰好走了一次。工具栏里的“巡游”正是为此而设。</translation>
    </message>
    <message>
        <source>Click a ring to jump there. Reach the flag in %1 in all.</source>
        <translation>点击圆圈即可跳过去。争取总共用 %1到达终点。</translation>
    </message>
    <message>
        <source>%1 puzzle for your piece</source>
        <translation>为你的棋子出的%1谜题</translation>
    </message>
</context>
<context>
    <name>linkleap::WordEditor</name>
    <message>
        <source>Word</source>
        <translation>单词</translation>
    </message>
    <message>
        <source>Edit Word</source>
        <translation>编辑单词</translation>
    </message>
    <message>
        <source>%1 already stands for something else on this board.</source>
        <translation>%1 在这个棋盘上已另有所指。</translation>
    </message>
</context>
<context>
    <name>linkleap::WordModel</name>
    <message>
        <source>This tile</source>
        <translation>这张牌</translation>
    </message>
    <message>
        <source>matches this one</source>
        <translation>与这张配对</translation>
    </message>
    <message>
        <source>This row has no partner.</source>
        <translation>这一行缺少配对。</translation>
    </message>
    <message>
        <source>A list has from 1 to %1 pairs.</source>
        <translation>词表应有 1 到 %1 对。</translation>
    </message>
</context>
<context>
    <name>linkleap::WordTable</name>
    <message>
        <source>Pairs</source>
        <translation>配对</translation>
    </message>
</context>
<context>
    <name>linkleap::WordsDialog</name>
    <message>
        <source>Words and Pictures</source>
        <translation>词语和图片</translation>
    </message>
    <message>
        <source>Add a &amp;List…</source>
        <translation>添加词表(&amp;L)…</translation>
    </message>
    <message>
        <source>Add a List</source>
        <translation>添加词表</translation>
    </message>
    <message>
        <source>Add &amp;Pictures…</source>
        <translation>添加图片(&amp;P)…</translation>
    </message>
    <message>
        <source>Add Pictures</source>
        <translation>添加图片</translation>
    </message>
    <message>
        <source>A picture with no word beside it matches itself.</source>
        <translation>旁边没有词语的图片与自身配对。</translation>
    </message>
    <message>
        <source>C&amp;rop…</source>
        <translation>裁剪(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Shape</source>
        <translation>形状(&amp;S)</translation>
    </message>
    <message>
        <source>Row %1: %2 has no partner. To match it with itself, type it twice.</source>
        <translation>第 %1 行：%2 没有配对。若要与自身配对，请输入两次。</translation>
    </message>
    <message>
        <source>That shape has no tiles. Choose another.</source>
        <translation>这个形状没有牌。请另选一个。</translation>
    </message>
    <message>
        <source>Dealing…</source>
        <translation>正在发牌…</translation>
    </message>
    <message>
        <source>No deal of this shape can be won under the board&apos;s rules. Choose another shape.</source>
        <translation>按此棋盘的规则，这个形状怎样发牌都无解。请另选形状。</translation>
    </message>
    <message>
        <source>No winnable deal was found in time. Try again, or choose another shape.</source>
        <translation>未能及时找到有解的牌局。请重试，或另选形状。</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>&amp;Make Board</source>
        <translation>生成棋盘(&amp;M)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>N&amp;ew List</source>
        <translation>新词表(&amp;E)</translation>
    </message>
    <message>
        <source>The &amp;Design&apos;s Pairs</source>
        <translation>设计中的配对(&amp;D)</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>Type the pairs, paste them, or drop a list or pictures here.</source>
        <translation>输入或粘贴词对，或把词表、图片拖到这里。</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>词表</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Pair each with its &amp;file&apos;s name</source>
        <translation>每张图片与其文件名配对(&amp;F)</translation>
    </message>
    <message>
        <source>It Is a &amp;Board</source>
        <translation>这是棋盘(&amp;B)</translation>
    </message>
    <message>
        <source>Opens the file as a grid of tiles, and not as a list</source>
        <translation>把文件当作牌的网格打开，而不是词表</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>粘贴的文本</translation>
    </message>
    <message>
        <source>There is no list or picture file to paste.</source>
        <translation>没有可粘贴的词表或图片文件。</translation>
    </message>
    <message>
        <source>Lesson of %1</source>
        <translation>%1 的课程</translation>
    </message>
    <message>
        <source>&amp;Make Lesson</source>
        <translation>生成课程(&amp;M)</translation>
    </message>
    <message>
        <source>Marked rows, which have no partner: %1.</source>
        <translation>缺少配对而被标出的行：%1。</translation>
    </message>
    <message>
        <source>Every tile lies face down, and shows only while it is picked.</source>
        <translation>所有的牌都背面朝上，选中时才翻开。</translation>
    </message>
    <message>
        <source>Memory &amp;game</source>
        <translation>记忆游戏(&amp;G)</translation>
    </message>
</context>
<context>
    <name>linkleap::Workers</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>内存不足。</translation>
    </message>
</context>
<context>
    <name>linkleap::WorksheetDialog</name>
    <message>
        <source>The PDF could not be saved.</source>
        <translation>无法保存 PDF。</translation>
    </message>
    <message>
        <source>With answer &amp;key</source>
        <translation>附答案(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>另存为 PDF(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>打印(&amp;P)…</translation>
    </message>
    <message>
        <source>Print Worksheet</source>
        <translation>打印练习页</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Solving board %1 of %2…</source>
        <translation>正在求解第 %1 个棋盘，共 %2 个…</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s).</source>
        <translation>
            <numerusform>共 %n 页。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n board(s) cannot be won.</source>
        <translation>
            <numerusform>%n 个棋盘无解。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n board(s) undecided, with no answer key.</source>
        <translation>
            <numerusform>%n 个棋盘无法判定，没有答案。</numerusform>
        </translation>
    </message>
    <message>
        <source>The worksheet could not be printed.</source>
        <translation>无法打印练习页。</translation>
    </message>
    <message>
        <source>The printer did not take the pages.</source>
        <translation>打印机没有接收这些页面。</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>另存为 PDF</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>PDF 文件 (*.pdf)</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>练习页</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>Pages drawn</source>
        <translation>已绘制的页数</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The pages could not be drawn.</source>
        <translation>无法绘制页面。</translation>
    </message>
    <message>
        <source>Drawing the pages…</source>
        <translation>正在绘制页面…</translation>
    </message>
</context>
</TS>
