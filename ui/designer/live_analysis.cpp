#include "designer/live_analysis.h"

namespace linkleap {

LiveAnalysis::LiveAnalysis(DesignDocument& document, Background& solver)
    : QObject(&document), document_(document), solver_(solver) {
    connect(&document, &DesignDocument::puzzleChanged, this, &LiveAnalysis::restart);
    restart();
}

void LiveAnalysis::restart() {
    analysis_ = {};
    isWon_ = lastWon_ && isSamePuzzle(*lastWon_, document_.board());
    if (isWon_) {
        analysis_.acceptWin();
    }
    proceed();
}

void LiveAnalysis::acceptWin() {
    lastWon_ = document_.snapshot();
    isWon_ = true;
    analysis_.acceptWin();
    proceed();
}

void LiveAnalysis::proceed() {
    if (analysis_.stage != Analysis::Stage::Done) {
        Analysis givenUp = analysis_;
        givenUp.stage = Analysis::Stage::Done;
        question_ = solver_.ask([soFar = analysis_, board = document_.snapshot()](
                                    const std::stop_token& stop) { return advanced(soFar, *board, stop); },
                                [this](Analysis further) {
                                    analysis_ = std::move(further);
                                    proceed();
                                },
                                std::move(givenUp));
    }
    emit changed();
}

} // namespace linkleap
