<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- The id must read as a domain name, backward. The project has none, so this and the home page use a
       reserved one. -->
  <id>invalid.linkleap.Linkleap</id>
  <!-- AppStream requires this. It covers this file alone, and says nothing of the program. -->
  <metadata_license>FSFAP</metadata_license>
  <name>Linkleap</name>
  <name xml:lang="zh_CN">Linkleap 连连看</name>
  <summary>Play link-up, design boards and explore knight moves</summary>
  <summary xml:lang="zh_CN">玩连连看、设计棋盘、探索马的走法</summary>
  <description>
    <p>
      In link-up, also known as Lianliankan or Shisen-Sho, you clear the board by joining matching tiles with a
      line that turns at most twice. Every deal is proved winnable.
    </p>
    <p xml:lang="zh_CN">连连看：用最多拐两次弯的线连接相同的牌，清空棋盘。每一局都经过验证，必定有解。</p>
    <ul>
      <li>Play a campaign, a daily board, an arcade or a race, linked by lines or by any chess piece</li>
      <li xml:lang="zh_CN">闯关、每日一局、无尽模式和竞速，还能按任意棋子的走法连牌</li>
      <li>Draw boards of your own, learn whether they can be won, and share them</li>
      <li xml:lang="zh_CN">绘制自己的棋盘，检验是否有解，并与他人分享</li>
      <li>Find the shortest routes and tours of a knight with any set of moves</li>
      <li xml:lang="zh_CN">为任意走法的马寻找最短路线和巡游</li>
    </ul>
  </description>
  <url type="homepage">https://linkleap.invalid/</url>
  <launchable type="desktop-id">linkleap.desktop</launchable>
  <provides>
    <binary>linkleap</binary>
    <binary>linkleap-cli</binary>
    <mediatype>application/x-linkleap-board</mediatype>
    <mediatype>application/x-linkleap-pack</mediatype>
    <mediatype>application/x-linkleap-game</mediatype>
    <mediatype>application/x-linkleap-scene</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
