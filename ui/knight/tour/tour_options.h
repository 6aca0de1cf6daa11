#pragma once

#include "knight/tour/tour_guide.h"

#include <QWidget>

namespace linkleap {

/// In the side panel: whether the tour is to be closed, and how many such tours a small board has.
class TourOptions : public QWidget {
    Q_OBJECT

public:
    TourOptions(SceneDocument& document, const TourGuide& guide);
};

} // namespace linkleap
