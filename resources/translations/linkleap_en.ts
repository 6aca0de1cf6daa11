<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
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
    <name>linkleap::RulesEditor</name>
    <message numerus="yes">
        <source>Up to %n segment(s)</source>
        <translation>
            <numerusform>Straight links only</numerusform>
            <numerusform>Up to %n segments</numerusform>
        </translation>
    </message>
</context>
</TS>
