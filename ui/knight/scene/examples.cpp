#include "knight/scene/examples.h"

#include "formats/own/scene_file.h"
#include "formats/text/fen_text.h"

namespace linkleap {

std::vector<std::vector<SceneExample>> SceneExample::all() {
    return {{{tr("A Knight Round a Wall"), "piece: knight; board: 12x8; start: 2,2; target: 11,2;"
                                           "blocked: 6,1 6,2 6,3 6,4 6,5 6,6 7,1 7,2 7,3 7,4 7,5 7,6"},
             {tr("A Trillion Squares Away"), "piece: zebra; start: 0,0; target: 1e12,3e11"},
             {tr("Where a Camel Cannot Go"), "piece: camel; start: 0,0; target: 4,1"},
             {tr("A Knight on a Torus"), "piece: knight; board: 9x7; wrap: xy; start: 2,2; target: 8,6"}},
            {{tr("A Knight in a Real Game"), "piece: knight; start: b1; target: e6", ShownIn::Route,
              "r1bq1rk1/ppp1bppp/2np1n2/4p3/2B1P3/2PP1N2/PP3PPP/RNBQ1RK1"},
             {tr("A Xiangqi Horse and Its Legs"), "piece: xiangqi-horse; start: b1; target: e6",
              ShownIn::Route, "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR"},
             {tr("A Cannon That Only Hops"), "piece: janggi-cannon; board: 9x9; start: 1,1; target: 8,9;"
                                             "blocked: 3,1 5,3 6,6 8,7 2,7 1,4 4,8"},
             {tr("A Gryphon's Bent Moves"), "piece: gryphon; board: 10x8; start: 2,2; target: 10,4;"
                                            "blocked: 3,3 5,1 6,5 7,3 9,3 9,6 4,7"},
             {tr("A Piece That Captures Otherwise"),
              "piece: mNcK; board: 8x8; axes: chess; start: d4; target: g8"}},
            {{tr("A Closed Knight's Tour"),
              "piece: knight; board: 6x6; start: 1,1; target: 6,6; tour-kind: closed", ShownIn::Tour},
             {tr("How Mobile Is a Nightrider?"), "piece: nightrider; board: 10x10; start: 5,5; target: 1,1",
              ShownIn::Measure},
             {tr("Where a Well-Known Solution Fails"), "piece: -3,-1 1,3 0,-1; start: 0,0; target: 1,1",
              ShownIn::NarrowCorridor}}};
}

Scene SceneExample::scene() const {
    Scene read = readScene("linkleap scene 3\n" + QByteArray(settings).replace(';', '\n'));
    if (const auto position = FenPosition::in(QString::fromLatin1(fen))) {
        read = position->sceneFor(read).with(&Scene::start, read.start);
        read.takeMenOffTheEnds();
    }
    return read;
}

} // namespace linkleap
