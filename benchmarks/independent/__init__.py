"""A benchmark of the fact tutor on three groups of simulated children: `published`, `fitted` and `counting`.

Each group was written by a model that had not seen the tutor. All have since been used to improve it, so
none is a blind test. Nothing here was fitted to real children.

Only the 66 products from 2 to 12 are taught. Facts don't help or interfere with each other, there is no other
practice during the course, and children don't tire or lose heart.
"""
