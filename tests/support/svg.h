/* Reads a picture back with Expat. */
#pragma once

#include "support/support.h"

typedef struct {
    const char *name, *classes, *path, *text, *anchor; /* "" where it has none */
    Numbers at;                                        /* data-at */
    double x, y, size;                                 /* of a circle or a label */
    bool upright;
} Element;

typedef struct {
    Element *at;
    size_t count, capacity;
    double box[4]; /* the viewBox */
} Svg;

/* Fails the test unless the picture is well-formed, has a title, and refers to nothing else. Valid
 * until the next call. */
Svg svg_read(const char *source);
/* Whether it has the class ls-ROLE. */
bool has_role(const Element *element, const char *role);
size_t count_role(Svg svg, const char *role);
/* The first; it fails the test if there is none. */
const Element *find_role(Svg svg, const char *role);
/* Fails the test if a label meets another, or anything lies outside the picture. */
void expect_tidy(Svg svg, const char *what);
/* The numbers of a path in turn, whatever its commands. False at its end. */
bool path_next(const char **path, double *number);

#define EACH_ELEMENT(element, svg)                                                                 \
    for (const Element *(element) = (svg).at; (element) < (svg).at + (svg).count; (element)++)
