<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-linkleap-board">
    <comment>Linkleap board</comment>
    <comment xml:lang="zh_CN">Linkleap 棋盘</comment>
    <sub-class-of type="text/plain"/>
    <icon name="linkleap"/>
    <glob pattern="*.linkup"/>
    <magic><match type="string" offset="0:3" value="linkleap board "/></magic>
  </mime-type>
  <mime-type type="application/x-linkleap-pack">
    <comment>Linkleap pack of boards</comment>
    <comment xml:lang="zh_CN">Linkleap 关卡包</comment>
    <sub-class-of type="application/json"/>
    <icon name="linkleap"/>
    <glob pattern="*.linkpack"/>
  </mime-type>
  <mime-type type="application/x-linkleap-game">
    <comment>Linkleap saved game</comment>
    <comment xml:lang="zh_CN">Linkleap 存档</comment>
    <sub-class-of type="application/json"/>
    <icon name="linkleap"/>
    <glob pattern="*.linkgame"/>
    <magic>
      <match type="string" offset="0:3" value="{&quot;format&quot;:&quot;linkleap game&quot;"/>
      <match type="string" offset="0:3" value="{&quot;about&quot;:&quot;linkleap game&quot;"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-linkleap-scene">
    <comment>Linkleap knight scene</comment>
    <comment xml:lang="zh_CN">Linkleap 跳马场景</comment>
    <sub-class-of type="text/plain"/>
    <icon name="linkleap"/>
    <glob pattern="*.linkscene"/>
    <magic><match type="string" offset="0:3" value="linkleap scene "/></magic>
  </mime-type>
</mime-info>
