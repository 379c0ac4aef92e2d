discuss-title = Discutir
discuss-parts = Partes da discussão
discuss-part =
    { $part ->
       *[counts] Resultados
        [game] Melhor partida
        [rules] Regras
        [predictions] Previsões
        [passes] Programas
        [mistakes] Erros
        [answer] A resposta
    }
discuss-slide = { $title } (slide { $number } de { $count })
discuss-previous = Anterior
discuss-next = Próximo
discuss-counts = De quantos movimentos precisamos?
discuss-our-best = Nosso melhor
discuss-count =
    { $pupils ->
        [one] { $pupils } aluno fez { $moves }
        [many] { $pupils } de alunos fizeram { $moves }
       *[other] { $pupils } alunos fizeram { $moves }
    }
discuss-game = Uma das nossas melhores partidas: { $puzzle }
discuss-move-number = Número
discuss-move = Movimento
discuss-rules = Quais das nossas regras batem com os números?
discuss-hide = Ocultar esta regra
discuss-predictions = Quantos movimentos previmos?
discuss-other-answers = Outras
discuss-pupils = Alunos
discuss-found-by = Acertaram
discuss-passes = Quantos dos nossos programas funcionam?
discuss-mistake = { $exercise }: o que dá errado aqui?
discuss-made-by = Programas com este erro: { $count }
