<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>LessonResults</name>
    <message numerus="yes">
        <source>%n miss(es)</source>
        <translation>
            <numerusform>%n miss</numerusform>
            <numerusform>%n misses</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LinkDrawing</name>
    <message numerus="yes">
        <source>%n segment(s)</source>
        <translation>
            <numerusform>%n segment</numerusform>
            <numerusform>%n segments</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LinkWords</name>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n turn</numerusform>
            <numerusform>%n turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n leap(s)</source>
        <translation>
            <numerusform>%n leap</numerusform>
            <numerusform>%n leaps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n slide(s)</source>
        <translation>
            <numerusform>%n slide</numerusform>
            <numerusform>%n slides</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <comment>of a link</comment>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message numerus="yes">
        <source>%1 move(s)</source>
        <translation>
            <numerusform>%1 move</numerusform>
            <numerusform>%1 moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 square(s)</source>
        <translation>
            <numerusform>%1 square</numerusform>
            <numerusform>%1 squares</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>one of %1 shortest route(s)</source>
        <translation>
            <numerusform>one of %1 shortest route</numerusform>
            <numerusform>one of %1 shortest routes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>linkleap::AnalysisPanel</name>
    <message numerus="yes">
        <source>%n first move(s) lose</source>
        <translation>
            <numerusform>%n first move loses</numerusform>
            <numerusform>%n first moves lose</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exactly %Ln solution(s).</source>
        <translation>
            <numerusform>Exactly %Ln solution.</numerusform>
            <numerusform>Exactly %Ln solutions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least %Ln solution(s).</source>
        <translation>
            <numerusform>At least %Ln solution.</numerusform>
            <numerusform>At least %Ln solutions.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>linkleap::CaseBar</name>
    <message numerus="yes">
        <source>%n wrong answer(s), first in case %1. %2</source>
        <translation>
            <numerusform>%n wrong answer, in case %1. %2</numerusform>
            <numerusform>%n wrong answers, first in case %1. %2</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>linkleap::ContestDialog</name>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n second</numerusform>
            <numerusform>%n seconds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>linkleap::DailyDialog</name>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n day in a row</numerusform>
            <numerusform>%n days in a row</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>linkleap::DealPanel</name>
    <message numerus="yes">
        <source>It has exactly one solution now, and %n more face(s).</source>
        <translation>
            <numerusform>It has exactly one solution now, and %n more face.</numerusform>
            <numerusform>It has exactly one solution now, and %n more faces.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>linkleap::DesignMode</name>
    <message numerus="yes">
        <source>Each pair is on one of %n board(s), and all can be won.</source>
        <translation>
            <numerusform>Each pair is on one of %n board, and all can be won.</numerusform>
            <numerusform>Each pair is on one of %n boards, and all can be won.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>linkleap::DuelTable</name>
    <message numerus="yes">
        <source>%n pair(s) left</source>
        <translation>
            <numerusform>%n pair left</numerusform>
            <numerusform>%n pairs left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>linkleap::HomePage</name>
    <message numerus="yes">
        <source>%n tile(s) left</source>
        <translation>
            <numerusform>%n tile left</numerusform>
            <numerusform>%n tiles left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n board(s)</source>
        <translation>
            <numerusform>%n board</numerusform>
            <numerusform>%n boards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pack(s)</source>
        <translation>
            <numerusform>%n pack</numerusform>
            <numerusform>%n packs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>linkleap::ImportDialog</name>
    <message numerus="yes">
        <source>%1 × %2, %n tile(s)</source>
        <translation>
            <numerusform>%1 × %2, %n tile</numerusform>
            <numerusform>%1 × %2, %n tiles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>linkleap::LayoutChoice</name>
    <message numerus="yes">
        <source>%n pair(s) on a board of %1 × %2.</source>
        <translation>
            <numerusform>%n pair on a board of %1 × %2.</numerusform>
            <numerusform>%n pairs on a board of %1 × %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>linkleap::LevelPresenter</name>
    <message numerus="yes">
        <source>%n star(s) can still be earned.</source>
        <translation>
            <numerusform>%n star can still be earned.</numerusform>
            <numerusform>%n stars can still be earned.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>linkleap::MeasureActivity</name>
    <message numerus="yes">
        <source>%n region(s)</source>
        <translation>
            <numerusform>%n region</numerusform>
            <numerusform>%n regions</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>linkleap::NewGameDialog</name>
    <message numerus="yes">
        <source>%n picture(s)</source>
        <translation>
            <numerusform>%n picture</numerusform>
            <numerusform>%n pictures</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>linkleap::PackEditing</name>
    <message numerus="yes">
        <source>Only %n different deal(s) of this shape could be found.</source>
        <translation>
            <numerusform>Only %n different deal of this shape could be found.</numerusform>
            <numerusform>Only %n different deals of this shape could be found.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>linkleap::PlayerPlate</name>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>linkleap::RaceDialog</name>
    <message numerus="yes">
        <source>beaten %n time(s)</source>
        <translation>
            <numerusform>beaten %n time</numerusform>
            <numerusform>beaten %n times</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>linkleap::RecordsDialog</name>
    <message numerus="yes">
        <source>%n board(s) cleared</source>
        <translation>
            <numerusform>%n board cleared</numerusform>
            <numerusform>%n boards cleared</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n picture(s)</source>
        <translation>
            <numerusform>%n picture</numerusform>
            <numerusform>%n pictures</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n run(s)</source>
        <translation>
            <numerusform>%n run</numerusform>
            <numerusform>%n runs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>linkleap::RivalPanel</name>
    <message numerus="yes">
        <source>%n pair(s) ahead</source>
        <translation>
            <numerusform>%n pair ahead</numerusform>
            <numerusform>%n pairs ahead</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) behind</source>
        <translation>
            <numerusform>%n pair behind</numerusform>
            <numerusform>%n pairs behind</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>linkleap::ShapeTracer</name>
    <message numerus="yes">
        <source>%n tile(s) in %1 × %2</source>
        <translation>
            <numerusform>%n tile in %1 × %2</numerusform>
            <numerusform>%n tiles in %1 × %2</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>linkleap::ShareDialog</name>
    <message numerus="yes">
        <source>One file carries the pack&apos;s %n level(s), with their tips and messages.</source>
        <translation>
            <numerusform>One file carries the pack&apos;s %n level, with their tips and messages.</numerusform>
            <numerusform>One file carries the pack&apos;s %n levels, with their tips and messages.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>linkleap::TourStrip</name>
    <message numerus="yes">
        <source>Take Back %n Move(s)</source>
        <translation>
            <numerusform>Take Back %n Move</numerusform>
            <numerusform>Take Back %n Moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It begins with your %n move(s).</source>
        <translation>
            <numerusform>It begins with your %n move.</numerusform>
            <numerusform>It begins with your %n moves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>linkleap::TurnsPanel</name>
    <message numerus="yes">
        <source>%n pair(s) to go</source>
        <translation>
            <numerusform>%n pair to go</numerusform>
            <numerusform>%n pairs to go</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>linkleap::WalkStrip</name>
    <message numerus="yes">
        <source>Took back %n move(s) that could not make par.</source>
        <translation>
            <numerusform>Took back %n move that could not make par.</numerusform>
            <numerusform>Took back %n moves that could not make par.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>linkleap::WorksheetDialog</name>
    <message numerus="yes">
        <source>%n page(s).</source>
        <translation>
            <numerusform>%n page.</numerusform>
            <numerusform>%n pages.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n board(s) cannot be won.</source>
        <translation>
            <numerusform>%n board cannot be won.</numerusform>
            <numerusform>%n boards cannot be won.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n board(s) undecided, with no answer key.</source>
        <translation>
            <numerusform>%n board is undecided, and has no answer key.</numerusform>
            <numerusform>%n boards are undecided, and have no answer key.</numerusform>
        </translation>
    </message>
</context>
</TS>
